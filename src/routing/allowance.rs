//! How long a route may be, and by how much routes are longer.

/// How many cells longer than its shortest a route may be and still count as optimal.
pub const OPTIMAL_MARGIN: u32 = 2;

/// What one system's length is held against.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub shortest: u32,
    pub budget: Option<u32>,
}

/// What the lengths of one or more routes count for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overrun {
    /// Over the systems that have a budget.
    pub over_budget_cells: u32,
    /// Past the optimal margin, over those that have none.
    pub excess_cells: u32,
    /// Past the optimal margin, over them all.
    pub cells_past_margin: u32,
}

impl Allowance {
    #[inline]
    pub fn overrun(self, length: u32) -> Overrun {
        let cells_past_margin = length.saturating_sub(self.shortest + OPTIMAL_MARGIN);
        Overrun {
            over_budget_cells: self.budget.map_or(0, |budget| length.saturating_sub(budget)),
            excess_cells: if self.budget.is_none() { cells_past_margin } else { 0 },
            cells_past_margin,
        }
    }
}

impl Overrun {
    /// Follows one of the routes from one length to another.
    #[inline]
    pub fn resize(&mut self, allowance: Allowance, from: u32, to: u32) {
        let old = allowance.overrun(from);
        let new = allowance.overrun(to);
        self.over_budget_cells =
            self.over_budget_cells + new.over_budget_cells - old.over_budget_cells;
        self.excess_cells = self.excess_cells + new.excess_cells - old.excess_cells;
        self.cells_past_margin =
            self.cells_past_margin + new.cells_past_margin - old.cells_past_margin;
    }
}
