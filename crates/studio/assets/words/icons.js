// The French for the words of the icons' names, which are English. Words that both languages spell alike are left out.

const FRENCH = new Map(
  `acorn gland, acrobatic acrobate, angry colère, anvil enclume, archery tir arc, target cible, arm bras, sling fronde écharpe,
  armor armure, vest gilet, arrow flèche, arrows flèches, shield bouclier, artichoke artichaut, repair réparer, axe hache, baby bébé,
  face visage, badger blaireau, banana banane, gavel marteau juge, battle bataille, bear ours, head tête, beast bête, eye œil, eyes yeux,
  beer bière chope, knight chevalier, helm heaume casque, helmet casque, bleeding sang, wound blessure, blindfold bandeau aveugle,
  bloody sang, sword épée, swords épées, boar sanglier, body corps, bone os, knife couteau, book livre, booze alcool, tie nœud papillon,
  bow arc, bowman archer, bracer brassard, brain cerveau, chain chaîne, breastplate cuirasse armure, briefcase mallette,
  broadsword épée, broken brisé, embers braises, camel chameau, campfire feu camp, candle bougie, flame flamme feu, card carte,
  castle château, ruins ruines, mail mailles, bull taureau, charm charme, bubble bulle, cheese fromage, chess échecs, pawn pion,
  chest coffre torse, cloak cape, dagger dague poignard, clover trèfle, clubs trèfle, coinflip pièce, coins pièces argent,
  compass boussole, convince convaincre, mask masque, masks masques, crown couronne, crossbow arbalète, crosshair viseur, skull crâne,
  crystal cristal, ball boule, cultist cultiste, vines lianes, vine liane, cursed maudit, star étoile, stars étoiles, diamond diamant,
  diamonds carreau, devil diable démon, dice dé, dices dés, chair chaise, dodging esquive, orb orbe, drama théâtre, drowning noyade,
  drum tambour, dust poussière, cloud nuage, earth terre, ember braise, shot tir, energy énergie, fairy fée, wings ailes, falling chute,
  fall chute, feather plume, fencer escrime, fire feu, breath souffle, spell sort magie, fireball boule feu, flaming feu, flint silex,
  spark étincelle, flag drapeau, footprint empreinte trace, pen stylo, fox renard, frog grenouille, punch poing, boot botte, fur fourrure,
  gauntlet gantelet, gears engrenages, gem gemme, pendant pendentif, ghost fantôme, goblin gobelin, tower tour, guards gardes,
  handcuffed menottes, spider araignée, harp harpe, haunting fantôme, healing soin, heart cœur, hearts cœur, helicopter hélicoptère,
  herbs herbes, hidden caché, kick pied, hiking marche, honey miel, jar pot, hood capuche, hooded capuche, hound chien,
  hourglass sablier, hunter chasseur, hunting chasse, horn cor, jester bouffon, hat chapeau, jump saut, knapsack sac, banner bannière,
  knockout assommé, tentacle tentacule, coat blouse, lantern lanterne, laurels lauriers, leaf feuille, leather cuir, light lumière,
  lightning éclair foudre, lips lèvres, lipstick rouge lèvres, lockpicks crochets serrure, lungs poumons, gun arme feu, scientist savant,
  magic magie, lamp lampe, magnifying loupe, manacles fers, monk moine, moon lune, mountains montagnes, mushroom champignon,
  music musique, night nuit, sky ciel, sleep sommeil, oak chêne arbre, treasure trésor, owl hibou chouette, padlock cadenas, paw patte,
  money argent, person personnage, captain capitaine, plant plante, roots racines, duck canard, bottle bouteille fiole, hand main,
  hands mains, car voiture, prayer prière, waves ondes, bag sac, puppet marionnette, push pousser, quake séisme, quill plume, ink encre,
  raft radeau, troops troupes, rattlesnake serpent, raven corbeau, carpet tapis, reed roseau, blade lame épée, ribcage côtes,
  bell cloche, rock roche, rope corde, phone téléphone, stone pierre, running course, sailboat bateau, time temps,
  scarecrow épouvantail, screaming cri, scroll parchemin, sea mer, shadow ombre, shark requin, purse bourse, shouting cri, shout cri,
  dog chien, skeleton squelette, key clé, ring anneau bague, smoke fumée, bomb bombe, snake serpent, bite morsure, spades pique,
  spirit esprit, sparkles étincelles, spears lances, spectacle lunettes, web toile, spyglass longue-vue, stag cerf, stairs escalier,
  medal médaille, goggles lunettes, wheel volant roue, plaster pansement, path chemin, wall mur, stopwatch chronomètre, sun soleil,
  sunglasses lunettes soleil, swamp marais, talk parler, terror terreur, thorny épines, friends amis, thumb pouce, token jeton,
  toolbox outils, tree arbre, branch branche, trumpet trompette, umbrella parapluie, vial fiole potion, flower fleur, walking marche,
  reward prime, warhammer marteau, watch montre, water eau, seal sceau, whirlwind tourbillon vent, whistle sifflet, wildfires incendie feu,
  wingfoot aile pied, witch sorcière, wizard mage magicien, staff bâton, wolf loup, trap piège, wood bois, wyvern vouivre dragon`
    .split(",")
    .map((line) => line.trim().split(" "))
    .map(([english, ...french]) => [english, french.join(" ")]),
);

/**
 * All that a search may find an icon by.
 * @param {string} name
 */
export const iconWords = (name) => name.split("-").flatMap((word) => [word, ...(FRENCH.get(word)?.split(" ") ?? [])]);
