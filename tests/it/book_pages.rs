//! How a book's pages are set: columns, pictures, wide tables, looks, covers, and files for a print shop.

use lopdf::Document;

use crate::prose::{CHAPTER, RULES, book, phare};
use crate::support::{Page, Pdf, Sandbox, Word};

/// The middle of an A4 page, and the top and the foot of its text in two columns.
const MIDDLE: f64 = 105.0;
const TEXT: (f64, f64) = (21.0, 276.5);

/// The test game with this `[book]` and this chapter, and pictures named after their shapes.
fn with(settings: &str, chapter: &str) -> Sandbox {
    let sandbox = phare();
    sandbox.write(RULES, format!("{}\n[book]\nsheet = false\n{settings}", sandbox.read(RULES))).write(CHAPTER, chapter);
    for (name, width, height) in [("square", 100, 100), ("map", 180, 100), ("a4", 210, 297), ("band", 210, 70)] {
        let size = format!("width='{width}' height='{height}'");
        let picture = format!("<svg xmlns='http://www.w3.org/2000/svg' {size}><rect {size} fill='#356'/></svg>");
        sandbox.write(&format!("data/phare/{name}.svg"), picture);
    }
    sandbox
}

fn words(letter: &str, count: usize) -> String {
    (0..count).map(|n| format!("{letter}{n} ")).collect::<String>() + "\n\n"
}

/// The position of the first page that has `text`, and that word.
#[track_caller]
fn find<'a>(pdf: &'a Pdf, text: &str) -> (usize, &'a Word) {
    let page = pdf.pages.iter().skip(3).position(|page| page.words.iter().any(|word| word.text == text));
    let page = 3 + page.unwrap_or_else(|| panic!("no {text:?} in {}", pdf.text()));
    (page, pdf.pages[page].word(text))
}

fn body(page: &Page) -> impl Iterator<Item = &Word> {
    page.words.iter().filter(|word| (TEXT.0..TEXT.1).contains(&word.y))
}

/// The left, top, width and height of the shapes that are larger than a word, in whole millimetres.
fn pictures(page: &Page) -> Vec<[f64; 4]> {
    let large = page.shapes.iter().filter(|shape| shape.width().min(shape.height()) > 25.0);
    large.map(|shape| [shape.x0, shape.y0, shape.width(), shape.height()].map(|length| length.round() + 0.0)).collect()
}

#[test]
fn two_columns_are_even_above_a_wide_table_and_at_the_end() {
    let table = "\\wide\n\n| Gauche | Droite |\n|-|-:|\n| ouest | est |\n\n";
    let pdf = book(&with("columns = 2", &format!("# Un\n\n{}{table}{}", words("a", 200), words("b", 300))), "phare");
    let (page, west) = find(&pdf, "ouest");
    let page = &pdf.pages[page];
    assert!(page.width.round() == 210.0 && west.x < 25.0 && page.word("est").x > 180.0);
    for letter in ['a', 'b'] {
        let text = || body(page).filter(|word| word.text.starts_with(letter));
        let foot = |is_left| text().filter(|word| (word.x < MIDDLE) == is_left).map(|word| word.y).fold(0.0, f64::max);
        assert!((foot(true) - foot(false)).abs() < 10.0, "{letter}: {} and {}", foot(true), foot(false));
        assert!(text().all(|word| (word.y < west.y) == (letter == 'a')));
    }
}

#[test]
fn no_heading_is_stranded_and_no_page_is_a_quarter_empty() {
    let block = |n: usize| match n % 7 {
        0 => format!("| K | V |\n|-|-|\n{}\n", "| k | v |\n".repeat(2 + n % 11)),
        1 => format!("{}![x](../square.svg)\n\n{}", words("p", 20), words("p", 150)),
        2 => format!("> [!NOTE]\n> {}", words("p", 10 + n * 3)),
        3 => format!("\\wide\n\n| K | V |\n|-|-|\n{}\n", "| k | v |\n".repeat(1 + n % 9)),
        4 => format!("![x](../map.svg){{wide}}\n\n{}", words("p", 260)),
        _ => words("p", 30 + n * 37 % 120),
    };
    let section = |n| format!("## Titre{}\n\n{}", if n % 5 == 0 { " {.wide}" } else { "" }, block(n));
    let sandbox = with("paper = 'a4'", &format!("# Un\n\n# Deux\n\n{}fin", (0..42).map(section).collect::<String>()));
    for columns in [1, 2] {
        let pdf = book(&sandbox, &format!("phare --columns {columns}"));
        let (first, last) = (find(&pdf, "k").0, find(&pdf, "fin").0);
        assert!(last > first + 5);
        for (number, page) in pdf.pages.iter().enumerate().take(last).skip(first) {
            let feet: Vec<f64> =
                body(page).map(|word| word.y).chain(pictures(page).iter().map(|[_, y, _, tall]| y + tall)).collect();
            let foot = feet.iter().copied().fold(0.0, f64::max);
            assert!(foot > TEXT.1 - (TEXT.1 - TEXT.0) / 4.0, "{columns}: page {} ends at {foot}", number + 1);
            for title in body(page).filter(|word| word.text == "Titre") {
                let is_under = |x: f64, y: f64| y > title.y && (columns == 1 || (x < MIDDLE) == (title.x < MIDDLE));
                let has_text = body(page).any(|word| word.text != "Titre" && is_under(word.x, word.y));
                let has_picture = pictures(page).iter().any(|[x, y, ..]| is_under(*x, *y));
                assert!(has_text || has_picture, "{columns}: a heading ends page {}", number + 1);
            }
        }
    }
}

#[test]
fn breaks_and_footnotes_fall_where_they_are_written() {
    let called: String =
        (0..14).map(|n| format!("{} c{n} [^{n}]\n\n[^{n}]: n{n}\n\n", words("p", 90).trim())).collect();
    let chapter = format!("# Un\n\nun\n\n\\column\n\ndeux\n\n\\page\n\ntrois\n\n# Notes\n\n{called}");
    let pdf = book(&with("columns = 2", &chapter), "phare");
    let [one, two, three] = ["un", "deux", "trois"].map(|word| find(&pdf, word));
    assert!(one.0 == two.0 && one.1.x < MIDDLE && two.1.x > MIDDLE && three.0 == two.0 + 1);
    for n in 0..14 {
        assert_note_is_under_its_call(&pdf, n);
    }
}

#[track_caller]
fn assert_note_is_under_its_call(pdf: &Pdf, n: usize) {
    let page = &pdf.pages[find(pdf, &format!("c{n}")).0];
    assert!(page.words.iter().any(|word| word.text.ends_with(&format!("n{n}"))), "note {n} has left its page");
}

#[test]
fn a_line_with_no_room_for_its_note_takes_it_to_the_next_page() {
    let line =
        |n: usize| format!("{} c{n} [^{n}]\n\n[^{n}]: n{n} {}", words("p", n * 7 % 9).trim(), words("q", n % 3 * 20));
    let sandbox = with("", &format!("# Un\n\n{}", (0..50).map(line).collect::<String>()));
    for columns in [1, 2] {
        let pdf = book(&sandbox, &format!("phare --paper a5 --columns {columns}"));
        (0..50).for_each(|n| assert_note_is_under_its_call(&pdf, n));
    }
}

#[test]
fn a_short_table_stays_whole_and_no_block_leaves_a_quarter_of_a_small_page() {
    let section = |n: usize| {
        let rows: String = (0..6).map(|row| format!("| t{n}r{row} | v |\n")).collect();
        let picture = if n % 4 == 3 { "## Carte\n\n![x](../square.svg)\n\n" } else { "" };
        format!("## Titre\n\n{}### Table\n\n| K | V |\n|-|-|\n{rows}\n{picture}", words("p", 10 + n * 29 % 70))
    };
    let pdf = book(&with("", &format!("# Un\n\n{}fin", (0..16).map(section).collect::<String>())), "phare");
    for n in 0..16 {
        assert_eq!(find(&pdf, &format!("t{n}r0")).0, find(&pdf, &format!("t{n}r5")).0, "table {n} is broken");
    }
    let (top, end) = (19.1, 190.9);
    for (number, page) in pdf.pages.iter().enumerate().take(find(&pdf, "fin").0).skip(find(&pdf, "t0r0").0) {
        let drawn = page.shapes.iter().map(|shape| shape.y0 + shape.height());
        let foot = page.words.iter().map(|word| word.y).chain(drawn).filter(|y| *y < end + 1.0).fold(0.0, f64::max);
        assert!(foot > end - (end - top) / 4.0, "page {} ends at {foot}", number + 1);
    }
}

#[test]
fn contents_do_not_end_on_a_few_lines() {
    for count in [84, 96] {
        let chapter: String = (0..count).map(|n| format!("## s{n}\n\nx\n\n")).collect();
        let pdf = book(&with("", &format!("# Un\n\ndébut\n\n{chapter}")), "phare");
        let last = &pdf.pages[find(&pdf, "début").0 - 1];
        assert!(last.words.iter().filter(|word| word.text.starts_with('s')).count() > 15, "{count}: {}", last.text());
    }
}

#[test]
fn a_zine_has_its_pictures_in_grey() {
    let sandbox = with("look = 'zine'", "# Un\n\n![x](../square.svg)\n\nfin");
    let pdf = book(&sandbox, "phare");
    assert!(pictures(&pdf.pages[find(&pdf, "fin").0]).is_empty(), "the blue square is still drawn");
    let document = Document::load_mem(&sandbox.bytes("book.pdf")).unwrap();
    let streams = document.objects.values().filter_map(|object| object.as_stream().ok());
    let image = streams.filter(|stream| stream.dict.has(b"Width")).max_by_key(|stream| stream.content.len()).unwrap();
    let [width, height] = ["Width", "Height"].map(|side| image.dict.get(side.as_bytes()).unwrap().as_i64().unwrap());
    let samples = image.decompressed_content().unwrap();
    assert!(width > 1200 && samples.len() as i64 == width * height, "{width} by {height}: {}", samples.len());
}

#[test]
fn pictures_stand_beside_text_across_it_and_over_a_whole_page() {
    let chapter = format!(
        "# Un {{art=../band.svg title=light}}\n\n![x](../square.svg){{left width=30mm}}\n\n{}![x](../map.svg){{wide}}\n\n\
         ![x](../a4.svg){{page}}\n\n{}",
        words("a", 300),
        words("b", 40)
    );
    let sandbox = with("columns = 2", &chapter);
    let pdf = book(&sandbox, "phare");
    let (at, first) = find(&pdf, "a0");
    let found = pictures(&pdf.pages[at]);
    assert_eq!(found[0], [0.0, 0.0, 210.0, 70.0]);
    assert!(pdf.pages[at].word("Un").y < 70.0);
    assert_eq!((found[1][2], found[2][2]), (30.0, 176.0));
    assert!(first.x > found[1][0] + 30.0 && first.y < found[1][1] + 5.0);
    assert!(body(&pdf.pages[at]).any(|word| word.text.starts_with('a') && word.x < found[1][0] + 1.0));
    assert_eq!(find(&pdf, "b39").0, at, "the text goes on while the whole page waits");
    assert!(pictures(&pdf.pages[at + 1]) == [[0.0, 0.0, 210.0, 297.0]] && pdf.pages[at + 1].words.is_empty());
    let document = Document::load_mem(&sandbox.bytes("book.pdf")).unwrap();
    assert!(document.catalog().unwrap().has(b"StructTreeRoot"));
}

#[test]
fn a_title_takes_either_half_of_its_band_or_its_foot() {
    let chapter = "# Un {art=../band.svg title=dark}\n\nbabord\n\n# Deux {art=../band.svg title=dark-right}\n\ntribord\n\n# Trois {art=../band.svg title=dark-foot}\n\nquille";
    let pdf = book(&with("paper = 'a4'", chapter), "phare");
    let title = |text: &str, name: &str| pdf.pages[find(&pdf, text).0].word(name);
    assert!(title("babord", "Un").x < 30.0);
    assert!(title("tribord", "Deux").x > 90.0 && title("tribord", "Deux").y < 70.0);
    assert!(
        (70.0..105.0).contains(&title("quille", "Trois").x) && title("quille", "Trois").y > title("babord", "Un").y
    );
}

#[test]
fn a_wide_table_shrinks_then_spans_then_turns_and_a_long_word_wraps() {
    let table = |name: &str, count: usize| {
        let row = |start: &str| (0..count).map(|n| format!("| {start}{n:02}mmmm ")).collect::<String>();
        format!("{}|\n{}|\n{}|\n\n{}", row("h"), "|-".repeat(count), row(name), words("p", 90))
    };
    let chapter = format!("# Un\n\n{}{}{}{}", table("a", 5), table("b", 7), table("c", 13), "z".repeat(300));
    let sandbox = with("columns = 2", &chapter);
    let pdf = book(&sandbox, "phare");
    let ends = |name: &str, last: usize| [0, last].map(|n| find(&pdf, &format!("{name}{n:02}mmmm")).1);
    let ([a, a_end], [b, b_end], [c, c_end]) = (ends("a", 4), ends("b", 6), ends("c", 12));
    assert!(a_end.x - a.x < 80.0 && a.size < 10.0 && a.size >= 7.5, "{a:?} {a_end:?}");
    assert!(b_end.x - b.x > 130.0 && b.y == b_end.y);
    assert!(c.y - c_end.y > 200.0 && (c.x - c_end.x).abs() < 0.1);
    assert_eq!(pdf.text().matches('z').count(), 300);
    sandbox.write(CHAPTER, format!("# Un\n\n{}", table("d", 40))).run("book phare").fails_with("1-debut.md:3");
}

#[test]
fn a_drop_capital_leaves_its_word_to_be_found() {
    let pdf = book(&with("drop_caps = true", &format!("# Un\n\nGardiens {}", words("a", 90))), "phare");
    let page = &pdf.pages[find(&pdf, "Gardiens").0];
    assert!(page.word("G").size > 2.0 * page.word("a0").size && page.word("a0").x > page.word("G").x + 8.0);
}

#[test]
fn a_bold_label_takes_no_drop_capital() {
    let chapter = format!("# Un\n\n**Garde.** {}# Deux\n\n**Veilleurs** {}", words("a", 90), words("b", 90));
    let pdf = book(&with("drop_caps = true", &chapter), "phare");
    let has_initial = |word, letter| pdf.pages[find(&pdf, word).0].words.iter().any(|word| word.text == letter);
    assert!(!has_initial("a0", "G") && has_initial("b0", "V"));
}

#[test]
fn the_page_before_a_character_is_not_left_empty() {
    let chapter = format!("# Un\n\n{}", "{{ character: yann }}\n\n".repeat(9));
    let pdf = book(&with("", &format!("{chapter}fin")), "phare");
    let has_yann = |page: &&Page| page.words.iter().any(|word| word.text == "Yann" && word.size > 15.0);
    let pages: Vec<&Page> = pdf.pages[..find(&pdf, "fin").0].iter().filter(has_yann).collect();
    assert!(pages.len() > 1);
    for page in pages {
        let rules = page.shapes.iter().map(|shape| shape.y0).filter(|y| *y < page.height - 19.0);
        assert!(rules.fold(0.0, f64::max) > page.height * 0.72, "{}", page.text());
    }
}

#[test]
fn cells_of_an_html_table_span_rows_and_columns() {
    let table = "<table><tr><td rowspan=2>lames<td>haut<td>x</tr><tr><td>bas<td>x</tr><tr><td colspan=2>";
    let pdf = book(&with("", &format!("# Un\n\n{table}{}<td>x</tr></table>", words("a", 60).trim())), "phare");
    let [merged, upper, lower] = ["lames", "haut", "bas"].map(|word| find(&pdf, word).1);
    assert!(upper.y < merged.y && merged.y < lower.y && upper.x == lower.x);
    assert!(upper.x < merged.x + 55.0, "{} and {}", merged.x, upper.x);
}

#[test]
fn each_look_has_its_page_and_saved_ink_has_no_background() {
    let sandbox = with("background = 'a4.svg'", &format!("# Un\n\n{}", words("a", 200)));
    for (flags, width, columns, grounds) in [
        ("", 148.0, 1, 1),
        ("--look classic", 210.0, 2, 2),
        ("--look classic --save-ink", 210.0, 2, 0),
        // Its background is grey pixels, and no shape.
        ("--look zine --paper 6x9", 152.0, 1, 0),
    ] {
        let pdf = book(&sandbox, &format!("phare {flags}"));
        let (at, _) = find(&pdf, "a0");
        let page = &pdf.pages[at];
        let text: Vec<&Word> = page.words.iter().filter(|word| word.text.starts_with('a')).collect();
        let starts = 1 + text.windows(2).filter(|pair| pair[1].y < pair[0].y - 5.0).count();
        let behind = pictures(page).iter().filter(|[.., wide, _]| *wide >= width).count();
        assert_eq!((page.width.round(), starts, behind), (width, columns, grounds), "{flags}");
    }
}

#[test]
fn a_print_shop_gets_bleed_trim_padding_and_a_cover_of_its_own() {
    let covers = "paper = 'a4'\nfront = { picture = 'a4.svg', title = 'top' }\nback = { text = 'Résumé' }";
    let sandbox = with(covers, "# Un\n\ntexte");
    let pdf = book(&sandbox, "phare --bleed 3 --pad-to 16");
    assert!(pdf.pages.len() == 16 && pdf.pages[15].text().contains("Résumé") && pdf.pages[14].words.is_empty());
    assert!(pdf.pages.iter().all(|page| (page.width.round(), page.height.round()) == (216.0, 303.0)));
    let [x, y, width, height] = pictures(&pdf.pages[0])[0];
    assert!(x <= 0.0 && y <= 0.0 && x + width >= 216.0 && y + height >= 303.0);
    let document = Document::load_mem(&sandbox.bytes("book.pdf")).unwrap();
    for page in document.get_pages().into_values() {
        let trim = document.get_dictionary(page).unwrap().get(b"TrimBox").unwrap().as_array().unwrap();
        let trim: Vec<f32> = trim.iter().map(|edge| (edge.as_float().unwrap() * 25.4 / 72.0).round()).collect();
        assert_eq!(trim, [3.0, 3.0, 213.0, 300.0]);
    }
    let inside = book(&sandbox, "phare --no-covers");
    assert!(pictures(&inside.pages[0]).is_empty() && !inside.text().contains("Résumé"));
    let cover = book(&sandbox, "phare --spine 12 --bleed 3");
    let [sheet] = &cover.pages[..] else { panic!("a cover is one sheet") };
    assert!(sheet.width.round() == 438.0 && sheet.word("Résumé").x < 213.0 && sheet.word("gardiens.").x > 225.0);
    assert!(sheet.words.iter().any(|word| (213.0..225.0).contains(&word.x)), "the spine has no title");
}

#[test]
fn a_finished_cover_is_whole_and_a_campaign_keeps_its_own() {
    let sandbox = with("paper = 'a4'\nfront = 'square.svg'\nback = { text = 'Résumé' }", "# Un");
    let pdf = book(&sandbox, "phare");
    assert!(pdf.pages[0].words.is_empty() && pdf.pages.len().is_multiple_of(2));
    assert!(matches!(pictures(&pdf.pages[0])[..], [[0.0, _, 210.0, 210.0]]));
    for own in ["cover = 'owl'", "front = 'none'\nback = 'none'"] {
        sandbox.write("data/nuit/game.toml", format!("extends = 'phare'\nname = 'Nuit'\n[book]\n{own}"));
        let pdf = book(&sandbox, "nuit");
        assert!(pdf.pages[0].text().contains("Nuit") && !pdf.text().contains("Résumé"), "{own}");
    }
}

#[test]
fn wrong_settings_are_refused_at_their_line() {
    for (settings, chapter, said) in [
        ("paper = '6x'", "# Un", "“6x” is not a size of page"),
        ("columns = 3", "# Un", "a page cannot have “3” columns"),
        ("look = 'clasic'", "# Un", "classic"),
        ("tint = 'beige'", "# Un", "beige"),
        ("front = 'lost.pdf'", "# Un", "lost.pdf"),
        ("", "# Un {art=../band.svg title=ligth}", "light"),
        ("", "# Un\n\n{{ throw: d6=7 }}", "a d6 has no face “7”"),
        ("", "# Un\n\n{{ throw: 2d6 }}", "“2d6” is no part of a throw"),
        ("", "# Un\n\n{{ hand: 7♥ 8♥; Valet♠ }}", "“Valet♠” is no playing card"),
        ("", "# Un\n\n{{ table: vents style=tiles fold=2 }}", "only a table of rows can be folded"),
        ("", "# Un\n\n{{ catalog: outils group=pris }}", "prix"),
        ("", "# Un\n\n{{ character: yann show=soufle }}", "souffle"),
    ] {
        let file = if settings.is_empty() { "1-debut.md:" } else { "game.toml:" };
        with(settings, chapter).run("check phare").fails_with(said).says(file);
    }
}

#[test]
fn dice_cards_folds_groups_and_characters_are_drawn() {
    let rolls: String = (1..=20).map(|n| format!("| {n} | r{n} |\n")).collect();
    let chapter = format!(
        "# Un\n\n{{{{ throw: for yann; (d12=3) écarté; d12=8; dF=-; +souffle Souffle; = DD }}}}\n\n\
         {{{{ hand: 10♥ coût; (Joker) }}}}\n\n| d20 | Objet |\n|-|-|\n{rolls}\n\
         {{{{ catalog: outils columns=name group=prix }}}}\n\n{{{{ character: yann }}}}\n\nVoir [Yann](#yann)."
    );
    let pdf = book(&with("", &chapter), "phare");
    pdf.shows(&["3 écarté 8 d12 − +19 Souffle = 26 DD", "10 ♥ coût Joker", "Prix 3 Lampe ◊ Prix 5 Miroir", "Yann (p."]);
    let [first, sixth] = ["r1", "r6"].map(|word| find(&pdf, word).1);
    assert!(first.y == sixth.y && sixth.x > first.x + 20.0);
    let page =
        pdf.pages.iter().rev().find(|page| page.words.iter().any(|word| word.text == "Yann" && word.size > 20.0));
    assert!(page.is_some_and(|page| ["Force", "Souffle", "19", "Lampe"].iter().all(|word| page.text().contains(word))));
}

#[test]
fn a_stat_block_and_an_order_keep_their_secrets() {
    let chapter = "# Un\n\n{{ character: yann show=outils.ruse,outils.description }}\n\n\
        {{ catalog: outils columns=name group=ruse sort=ruse }}";
    let sandbox = with("back.text = \"Dos.\\n\\n> [!MJ]\\n> CACHÉ5\"", chapter);
    assert!(!book(&sandbox, "phare").shows(&["Elle éclaire", "Dos."]).text().contains("CACHÉ"));
    book(&sandbox, "phare --gm").shows(&["CACHÉ2", "CACHÉ4", "CACHÉ5"]);
}

#[test]
fn an_empty_index_and_glossary_are_left_out() {
    let sandbox = Sandbox::new();
    sandbox.write("data/nu/game.toml", "name = 'Nu'").write("data/nu/book/1.md", "# Un\n\ntexte");
    let text = book(&sandbox, "nu").text();
    assert!(!text.contains("Index") && !text.contains("Glossaire"), "{text}");
}

#[test]
fn a_long_index_has_every_term_once_in_order_and_evenly_spaced() {
    let marks: String = (100..530).map(|number| format!("{{{{ index: Terme{number} }}}}")).collect();
    let pdf = book(&with("", &format!("# Un\n\nfin{marks}")), "phare");
    let terms: Vec<_> =
        pdf.pages.iter().flat_map(|page| &page.words).filter(|word| word.text.starts_with("Terme")).collect();
    let numbers = terms.iter().map(|word| word.text["Terme".len()..][..3].parse::<u32>().unwrap());
    assert!(numbers.eq(100..530));
    let steps: Vec<f64> = terms.windows(2).map(|pair| pair[1].y - pair[0].y).filter(|step| *step > 0.0).collect();
    assert!(steps.iter().all(|step| (step - steps[0]).abs() < 0.05), "{steps:?}");
}

#[test]
fn a_box_leaves_more_than_two_lines_overleaf_or_none() {
    let section = |n: usize| {
        let lines: Vec<String> = (0..9 + n % 7).map(|line| format!("> b{n}l{line}")).collect();
        format!("{}> [!EXEMPLE]\n{}\n\n", words("p", 20 + n * 53 % 170), lines.join("\n>\n"))
    };
    let sandbox = with("", &format!("# Un\n\n{}", (0..24).map(section).collect::<String>()));
    for options in ["--paper a5", "--paper a4 --columns 2"] {
        let pdf = book(&sandbox, &format!("phare {options}"));
        for n in 0..24 {
            let page = |line: usize| find(&pdf, &format!("b{n}l{line}")).0;
            assert_eq!(page(8 + n % 7), page(6 + n % 7), "{options}: box {n}");
        }
    }
}

#[test]
fn a_paragraph_that_ends_with_a_colon_stays_with_its_list() {
    let section =
        |n: usize| format!("{}{} c{n} :\n\n- d{n}\n- e\n\n", words("p", 5 + n * 37 % 60), words("q", 50).trim());
    let pdf = book(&with("", &format!("# Un\n\n{}", (10..40).map(section).collect::<String>())), "phare --paper a5");
    for n in 10..40 {
        let page = |start: String| pdf.pages.iter().position(|page| page.text().contains(&start)).unwrap();
        assert_eq!(page(format!("c{n}")), page(format!("d{n}")), "list {n}");
    }
}

#[test]
fn a_table_gives_its_width_to_the_column_where_it_saves_lines() {
    let long = "un deux trois quatre cinq six sept huit neuf dix onze douze";
    let rows: String =
        (0..8).map(|n| format!("| {} | d{n} {long} f{n} |\n", if n == 0 { long } else { "court" })).collect();
    let pdf = book(&with("", &format!("# Un\n\n| K | V |\n|-|-|\n{rows}")), "phare --paper a5");
    assert_eq!(find(&pdf, "d3").1.y, find(&pdf, "f3").1.y);
}

#[test]
fn a_heros_many_facts_are_a_table_and_a_long_label_over_figures_is_short() {
    let sandbox = Sandbox::new();
    let columns =
        ["couleur", "cout_reduit", "valeur", "des", "seuil", "description"].map(|key| format!("capacites.{key}"));
    sandbox.write("hero.md", format!("# Un\n\n{{{{ character: ysolde show={} }}}}", columns.join(",")));
    sandbox.write("signs.md", "# Un\n\n{{ catalog: symboles columns=name,modificateur,description }}");
    for (arguments, text) in [
        ("totem --from hero.md", "Boule de feu Carreau 6 2d6 + 3 16 Une braise"),
        ("frudge --from signs.md", "SYMBOLE MOD. DESCRIPTION"),
    ] {
        sandbox.run(&format!("book {arguments} --paper a5 --no-covers -o book.pdf")).succeeds();
        sandbox.pdf("book.pdf").shows(&[text]);
    }
}

#[test]
fn a_list_of_two_short_items_stays_on_one_page() {
    let section = |n: usize| format!("{}- a{n}\n- z{n}\n\n", words("p", 30 + n * 7 % 23));
    let pdf = book(&with("", &format!("# Un\n\n{}", (0..90).map(section).collect::<String>())), "phare --paper a5");
    for n in 0..90 {
        assert_eq!(find(&pdf, &format!("a{n}")).0, find(&pdf, &format!("z{n}")).0, "list {n}");
    }
}
