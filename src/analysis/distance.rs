//! How far apart two routes are. No measure depends on the direction that a route was laid in.

use crate::budget::Budget;
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;
use crate::names::named_enum;

named_enum! {
    /// A distance between routes.
    pub enum Metric {
        /// The share of their edges, the steps between cells, that only one of them has.
        Jaccard = "jaccard",
        /// The discrete Fréchet distance in cells: the widest gap in the best pairing.
        Frechet = "frechet",
        /// Dynamic time warping, in cells: the sum of the gaps in the best pairing.
        Dtw = "dtw",
    }
}

/// The distance from each of `rows` to each of `columns`, row by row.
/// `budget` can only interrupt it.
pub fn distances(
    rows: &[&[Cell]],
    columns: &[&[Cell]],
    metric: Metric,
    budget: &Budget<'_>,
) -> Result<Vec<f64>> {
    if rows.iter().chain(columns).any(|route| route.is_empty()) {
        return Err(ErrorKind::Route.because("", cause::route_empty()));
    }
    let spend = |work: usize| budget.spend_or_stop(1 + work as u64 / 16);
    let mut found = Vec::with_capacity(rows.len() * columns.len());
    let edged = if metric == Metric::Jaccard { columns } else { &[] };
    let column_edges: Vec<_> = edged.iter().map(|route| edges(route)).collect();
    let mut scratch = Vec::new();
    for row in rows {
        if metric == Metric::Jaccard {
            let own = edges(row);
            spend(own.len() * columns.len())?;
            found.extend(column_edges.iter().map(|other| jaccard(&own, other)));
            continue;
        }
        let reversed: Vec<_> = row.iter().rev().copied().collect();
        for column in columns {
            let mut measure = |row| match metric {
                Metric::Dtw => {
                    pair_up(row, column, &mut scratch, &spend, |gap, before| gap.sqrt() + before)
                }
                _ => pair_up(row, column, &mut scratch, &spend, f64::max).map(f64::sqrt),
            };
            found.push(measure(row)?.min(measure(&reversed)?));
        }
    }
    Ok(found)
}

type Edge = (Cell, Cell);

fn edges(route: &[Cell]) -> Vec<Edge> {
    let undirected = |pair: &[Cell]| (pair[0].min(pair[1]), pair[0].max(pair[1]));
    let mut edges: Vec<_> = route.windows(2).map(undirected).filter(|(a, b)| a != b).collect();
    edges.sort_unstable();
    edges.dedup();
    edges
}

fn jaccard(a: &[Edge], b: &[Edge]) -> f64 {
    let (mut i, mut j, mut shared) = (0, 0, 0);
    while let Some((left, right)) = a.get(i).zip(b.get(j)) {
        shared += usize::from(left == right);
        i += usize::from(left <= right);
        j += usize::from(right <= left);
    }
    let all = a.len() + b.len() - shared;
    (all - shared) as f64 / all.max(1) as f64
}

/// The best way to walk both routes forwards together. `join` takes a squared gap and the best
/// cost of getting there.
#[inline]
fn pair_up(
    a: &[Cell],
    b: &[Cell],
    costs: &mut Vec<f64>,
    spend: &impl Fn(usize) -> Result<()>,
    join: impl Fn(f64, f64) -> f64,
) -> Result<f64> {
    costs.clear();
    costs.resize(b.len(), f64::INFINITY);
    let (mut corner, mut last) = (0.0, 0.0);
    for one in a {
        spend(b.len())?;
        last = f64::INFINITY;
        for (other, above) in b.iter().zip(costs.iter_mut()) {
            let (dx, dy) = (f64::from(one.x.abs_diff(other.x)), f64::from(one.y.abs_diff(other.y)));
            last = join(dx * dx + dy * dy, last.min(above.min(corner)));
            corner = std::mem::replace(above, last);
        }
        corner = f64::INFINITY;
    }
    Ok(last)
}
