//! The totals of a pool, by the number of ways in which each comes up.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::limits::{WorkCounter, verify_totals};
use crate::diag::Diagnostic;
use crate::formula::{Die, Keep, Pool};

type Ways = BTreeMap<i64, BigUint>;

/// The dice of a pool that are alike.
struct SameDice {
    count: u32,
    /// What one of them is worth.
    worths: Ways,
}

pub(super) fn totals(pool: &Pool, work: &mut WorkCounter) -> Result<Ways, Diagnostic> {
    let mut counts: BTreeMap<Die, u32> = BTreeMap::new();
    for (count, die) in &pool.dice {
        *counts.entry(*die).or_default() += count.unwrap_or(1);
    }
    let size: u32 = counts.values().sum();
    let kept = pool.keep.map_or(size, |(Keep::Best(kept) | Keep::Worst(kept))| kept);
    if kept == 0 {
        return sum(&[], work);
    }
    let widest = counts.keys().map(|die| die.faces().count() * (pool.explosions as usize + 1) - 1).max();
    verify_totals(widest.unwrap_or(0) * kept as usize)?;
    let kind = |(die, count)| {
        let worths = worths(pool, die);
        work.spend(worths.len(), &BigUint::one()).map(|()| SameDice { count, worths })
    };
    let kinds = counts.into_iter().map(kind).collect::<Result<Vec<_>, _>>()?;
    match pool.keep {
        Some(Keep::Best(_)) if kept < size => best(kept, &kinds, work),
        Some(Keep::Worst(_)) if kept < size => {
            let mirror = |ways: Ways| ways.into_iter().map(|(total, ways)| (-total, ways)).collect();
            let mirrored: Vec<_> =
                kinds.into_iter().map(|kind| SameDice { worths: mirror(kind.worths), ..kind }).collect();
            best(kept, &mirrored, work).map(mirror)
        }
        _ => sum(&kinds, work),
    }
}

/// A die that stops exploding early counts once for each way in which its other throws could have gone.
fn worths(pool: &Pool, die: Die) -> Ways {
    let (faces, top) = (BigUint::from(die.faces().count()), *die.faces().end());
    let mut ways = Ways::new();
    for explosions in 0..=pool.explosions {
        let weight = faces.pow(pool.explosions - explosions);
        for face in die.faces().filter(|face| *face != top || explosions == pool.explosions) {
            *ways.entry(i64::from(explosions) * pool.worth(top) + pool.worth(face)).or_default() += &weight;
        }
    }
    ways
}

fn sum(kinds: &[SameDice], work: &mut WorkCounter) -> Result<Ways, Diagnostic> {
    // The ways of each total from `least` on: a list is many times faster than a map.
    let (mut least, mut ways) = (0, vec![BigUint::one()]);
    for SameDice { count, worths } in kinds {
        let (Some(low), Some(high)) = (worths.keys().next(), worths.keys().next_back()) else { continue };
        for _ in 0..*count {
            work.spend(ways.len() * worths.len(), &ways[ways.len() / 2])?;
            let mut next = vec![BigUint::zero(); ways.len() + (high - low) as usize];
            for (worth, weight) in worths {
                for (after, before) in next[(worth - low) as usize..].iter_mut().zip(&ways) {
                    if weight.is_one() { *after += before } else { *after += before * weight }
                }
            }
            (least, ways) = (least + low, next);
        }
    }
    Ok((least..).zip(ways).filter(|(_, ways)| !ways.is_zero()).collect())
}

/// Goes down the worths, deciding how many dice of each kind show each. Once enough dice are kept,
/// all that matters of the others is that they show less.
fn best(kept: u32, kinds: &[SameDice], work: &mut WorkCounter) -> Result<Ways, Diagnostic> {
    let size: u32 = kinds.iter().map(|kind| kind.count).sum();
    let mut faces: Vec<(i64, usize, &BigUint)> = (kinds.iter().enumerate())
        .flat_map(|(at, kind)| kind.worths.iter().map(move |(worth, weight)| (*worth, at, weight)))
        .collect();
    faces.sort();
    let mut lower: Vec<BigUint> = kinds.iter().map(|kind| kind.worths.values().sum()).collect();
    // The sums so far, by how many dice of each kind are still undecided.
    let everything: Vec<u32> = kinds.iter().map(|kind| kind.count).collect();
    let mut open = BTreeMap::from([(everything, Ways::from([(0, BigUint::one())]))]);
    let mut done = Ways::new();
    for (worth, at, weight) in faces.into_iter().rev() {
        lower[at] -= weight;
        let mut next: BTreeMap<Vec<u32>, Ways> = BTreeMap::new();
        for (undecided, sums) in open {
            let wanted = kept - (size - undecided.iter().sum::<u32>());
            let (mut choices, mut endings) = (BigUint::one(), BigUint::zero());
            for showing in 0..=undecided[at] {
                let mut rest = undecided.clone();
                rest[at] -= showing;
                work.spend(if showing < wanted { sums.len() } else { 0 } + 4 * kinds.len(), &choices)?;
                if showing >= wanted {
                    endings +=
                        &choices * lower.iter().zip(&rest).map(|(ways, dice)| ways.pow(*dice)).product::<BigUint>();
                } else if rest[at] == 0 || !lower[at].is_zero() {
                    add(next.entry(rest).or_default(), &sums, i64::from(showing) * worth, &choices);
                }
                choices = choices * weight * (undecided[at] - showing) / (showing + 1);
            }
            if !endings.is_zero() {
                work.spend(sums.len(), &endings)?;
                add(&mut done, &sums, i64::from(wanted) * worth, &endings);
            }
        }
        open = next;
    }
    Ok(done)
}

fn add(totals: &mut Ways, sums: &Ways, more: i64, weight: &BigUint) {
    for (sum, ways) in sums {
        *totals.entry(sum + more).or_default() += ways * weight;
    }
}
