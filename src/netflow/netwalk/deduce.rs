//! Works out how tiles must lie, and can take its steps back.
//!
//! Each tile has a set of masks that it may still take. When they all agree about an edge, the
//! neighbour across it has to agree too. Linked tiles form groups: the stubs on the board fix how
//! many loops there are, and a group may not close itself off from the rest.
//!
//! The generator repairs what this leaves undecided, so what it deduces, and in what order, is
//! part of what a seed generates. A stronger solver has to be built on top of it.

use super::neighbours::Neighbours;
use crate::budget::{Budget, OutOfWork};
use crate::netflow::tile::{CROSS, edges_of, turned};

/// A set of masks, one bit for each.
pub(super) type Masks = u16;

/// The masks with a stub up, right, down and left.
const WITH_STUB: [Masks; 4] = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];
/// How many tiles a guess is followed through before it is taken to be harmless.
const LOOKAHEAD: usize = 64;
/// What follows from one tile is seldom more, however large the board.
const USUAL_AGENDA: usize = 1024;

/// Every way that a tile can be turned.
#[inline]
pub(super) const fn any_turn(mask: u8) -> Masks {
    1 << mask | 1 << turned(mask, 1) | 1 << turned(mask, 2) | 1 << turned(mask, 3)
}

/// The tiles cannot be solved as they are assumed to lie.
pub(super) struct Conflict;

#[derive(Clone, Copy)]
struct Node {
    masks: Masks,
    /// The edges that the neighbours have not been told about.
    unsettled: u8,
    /// The next tile towards the root of its group.
    parent: u32,
    /// At a root: the tiles in the group, and their stubs that are not linked yet.
    size: u32,
    free_stubs: u32,
}

/// A point to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    trail: usize,
    loops_left: i64,
}

pub(super) struct Deducer {
    pub neighbours: Neighbours,
    nodes: Vec<Node>,
    /// The tiles that have a stub.
    network: u32,
    loops_left: i64,
    /// Tiles whose masks have changed, and how many of them have been looked at.
    agenda: Vec<u32>,
    looked_at: usize,
    /// What nodes were before they changed. It is kept only under a [`Mark`].
    trail: Vec<(u32, Node)>,
    marks: u32,
    /// The tiles that had an unsettled edge at the last look.
    pub undecided: Vec<u32>,
}

impl Deducer {
    pub fn new(neighbours: Neighbours) -> Self {
        let cells = neighbours.outside() as usize;
        Self {
            neighbours,
            nodes: Vec::with_capacity(cells),
            network: 0,
            loops_left: 0,
            agenda: Vec::with_capacity((3 * cells).min(USUAL_AGENDA)),
            looked_at: 0,
            trail: Vec::new(),
            marks: 0,
            undecided: Vec::new(),
        }
    }

    /// Starts again with the masks that each tile may take, and settles what follows from them.
    pub fn start(&mut self, tiles: impl Iterator<Item = Masks>) -> Result<(), Conflict> {
        self.load(tiles.map(|masks| (masks, 0)))?;
        let stubs: i64 = self.nodes.iter().map(|node| i64::from(node.free_stubs)).sum();
        self.network = self.nodes.iter().filter(|node| node.free_stubs > 0).count() as u32;
        // A network of n tiles has n - 1 links, and one more for each loop.
        self.loops_left = stubs / 2 + 1 - i64::from(self.network);
        if stubs % 2 == 1 || self.loops_left < 0 {
            return Err(Conflict);
        }
        self.settle_all()
    }

    /// Starts on a part cut from a solved tree, knowing only which stubs leave the part.
    pub fn start_on_part(&mut self, solution: &[u8]) -> Result<(), Conflict> {
        self.load(solution.iter().map(|&mask| (any_turn(mask), mask)))?;
        (self.network, self.loops_left) = (u32::MAX, 0);
        self.settle_all()
    }

    /// Takes each tile's masks, and the stubs that it has on sides with no neighbour.
    #[inline]
    fn load(&mut self, tiles: impl Iterator<Item = (Masks, u8)>) -> Result<(), Conflict> {
        self.nodes.clear();
        self.undecided.clear();
        for (index, (mut masks, leaving)) in (0..).zip(tiles) {
            let free_stubs = masks.trailing_zeros().count_ones();
            let missing = self.neighbours.missing(index);
            let unsettled = CROSS ^ missing;
            for edge in edges_of(missing) {
                let with_stub = WITH_STUB[edge.trailing_zeros() as usize % 4];
                masks &= if leaving & edge != 0 { with_stub } else { !with_stub };
            }
            if masks == 0 {
                return Err(Conflict);
            }
            self.nodes.push(Node { masks, unsettled, parent: index, size: 1, free_stubs });
        }
        Ok(())
    }

    fn settle_all(&mut self) -> Result<(), Conflict> {
        let outside = self.neighbours.outside();
        for index in 0..outside {
            self.agenda.push(index);
            self.propagate(usize::MAX)?;
        }
        let nodes = &self.nodes;
        self.undecided.extend((0..outside).filter(|&index| nodes[index as usize].unsettled != 0));
        Ok(())
    }

    #[inline]
    pub fn masks(&self, index: u32) -> Masks {
        self.nodes[index as usize].masks
    }

    /// The mask of a tile that has only one left.
    #[inline]
    pub fn mask(&self, index: u32) -> Option<u8> {
        let masks = self.masks(index);
        masks.is_power_of_two().then_some(masks.trailing_zeros() as u8)
    }

    #[inline]
    pub fn unsettled(&self, index: u32) -> u8 {
        self.nodes[index as usize].unsettled
    }

    pub fn mark(&mut self) -> Mark {
        self.marks += 1;
        Mark { trail: self.trail.len(), loops_left: self.loops_left }
    }

    /// Takes back everything since the latest mark.
    pub fn undo(&mut self, mark: Mark) {
        for (index, node) in self.trail.drain(mark.trail..).rev() {
            self.nodes[index as usize] = node;
        }
        self.loops_left = mark.loops_left;
        self.marks -= 1;
    }

    /// The tiles changed since `mark`, oldest change first, with the masks that they had before.
    pub fn changes(&self, mark: Mark) -> impl ExactSizeIterator<Item = (u32, Masks)> {
        self.trail[mark.trail..].iter().map(|&(index, node)| (index, node.masks))
    }

    #[inline]
    fn edit(&mut self, index: u32) -> &mut Node {
        let node = &mut self.nodes[index as usize];
        if self.marks > 0 {
            self.trail.push((index, *node));
        }
        node
    }

    #[inline]
    fn root(&self, mut index: u32) -> u32 {
        while self.nodes[index as usize].parent != index {
            index = self.nodes[index as usize].parent;
        }
        index
    }

    /// Keeps the masks that have a stub on `side`, or those that have none.
    #[inline]
    fn restrict(&mut self, index: u32, side: usize, has_stub: bool) -> Result<(), Conflict> {
        let before = self.masks(index);
        let after = before & if has_stub { WITH_STUB[side] } else { !WITH_STUB[side] };
        if after == 0 {
            return Err(Conflict);
        }
        if after != before {
            self.edit(index).masks = after;
            self.agenda.push(index);
        }
        Ok(())
    }

    /// Whether linking two groups would make a loop too many, or close off part of the network.
    #[inline]
    fn cannot_link(&self, a: u32, b: u32) -> bool {
        let (first, second) = (self.nodes[a as usize], self.nodes[b as usize]);
        if a == b {
            return self.loops_left == 0 || (first.free_stubs <= 2 && first.size < self.network);
        }
        first.free_stubs + second.free_stubs <= 2 && first.size + second.size < self.network
    }

    #[inline]
    fn link(&mut self, index: u32, next: u32) -> Result<(), Conflict> {
        let (mut kept, mut merged) = (self.root(index), self.root(next));
        if self.cannot_link(kept, merged) {
            return Err(Conflict);
        }
        if kept == merged {
            self.loops_left -= 1;
        } else {
            if self.nodes[kept as usize].size < self.nodes[merged as usize].size {
                (kept, merged) = (merged, kept);
            }
            let Node { size, free_stubs, .. } = self.nodes[merged as usize];
            self.edit(merged).parent = kept;
            let root = self.edit(kept);
            (root.size, root.free_stubs) = (root.size + size, root.free_stubs + free_stubs);
        }
        // With nothing to take back, the way to the root can be cut short.
        if self.marks == 0 {
            self.nodes[index as usize].parent = kept;
            self.nodes[next as usize].parent = kept;
        }
        let root = self.edit(kept);
        root.free_stubs = root.free_stubs.checked_sub(2).ok_or(Conflict)?;
        Ok(())
    }

    /// Tells the neighbours about each edge that all of a tile's masks agree on.
    #[inline]
    fn settle(&mut self, index: u32) -> Result<(), Conflict> {
        let Node { masks, unsettled, .. } = self.nodes[index as usize];
        let some_have = |side: usize| u8::from(masks & WITH_STUB[side] != 0) << side;
        let some_lack = |side: usize| u8::from(masks & !WITH_STUB[side] != 0) << side;
        let possible = some_have(0) | some_have(1) | some_have(2) | some_have(3);
        let doubtful = possible & (some_lack(0) | some_lack(1) | some_lack(2) | some_lack(3));
        let mut agreed = unsettled & !doubtful;
        while agreed != 0 {
            let side = agreed.trailing_zeros() as usize % 4;
            let (next, back) = (self.neighbours.beside(index, side), (side + 2) % 4);
            let has_stub = possible >> side & 1 == 1;
            self.edit(index).unsettled &= !(1 << side);
            self.edit(next).unsettled &= !(1 << back);
            self.restrict(next, back, has_stub)?;
            if has_stub {
                self.link(index, next)?;
            }
            // On a torus one cell wide, that settled the opposite edge of this tile too.
            agreed &= self.unsettled(index);
        }
        Ok(())
    }

    /// Follows the agenda through at most `limit` tiles.
    #[inline]
    fn propagate(&mut self, limit: usize) -> Result<(), Conflict> {
        let mut outcome = Ok(());
        while outcome.is_ok() && self.looked_at < self.agenda.len().min(limit) {
            self.looked_at += 1;
            outcome = self.settle(self.agenda[self.looked_at - 1]);
        }
        self.agenda.clear();
        self.looked_at = 0;
        outcome
    }

    /// Decides one edge, and settles all that follows.
    pub fn assume(&mut self, index: u32, side: usize, has_stub: bool) -> Result<(), Conflict> {
        self.restrict(index, side, has_stub)?;
        self.propagate(usize::MAX)
    }

    fn soon_fails(&mut self, index: u32, side: usize, has_stub: bool) -> bool {
        let mark = self.mark();
        let outcome = self.restrict(index, side, has_stub).and_then(|()| self.propagate(LOOKAHEAD));
        self.undo(mark);
        outcome.is_err()
    }

    /// Decides every edge that it can: by the rules about groups, and when those stall, by trying
    /// a guess and seeing it fail. Knowing a `solution` saves trying the guesses that are right.
    pub fn deduce(
        &mut self,
        solution: Option<&[u8]>,
        budget: &Budget<'_>,
    ) -> Result<Result<(), Conflict>, OutOfWork> {
        let mut may_guess = false;
        while !self.undecided.is_empty() {
            let mut has_progressed = false;
            for position in 0..self.undecided.len() {
                let index = self.undecided[position];
                budget.spend(if may_guess && self.unsettled(index) != 0 { 16 } else { 1 })?;
                // Every edge is the right or the lower edge of some tile.
                for side in [1, 2] {
                    if self.unsettled(index) >> side & 1 == 0 {
                        continue;
                    }
                    let truth = solution.map(|masks| masks[index as usize] >> side & 1 == 1);
                    let Some(has_stub) = self.work_out(index, side, may_guess, truth) else {
                        continue;
                    };
                    if self.assume(index, side, has_stub).is_err() {
                        return Ok(Err(Conflict));
                    }
                    has_progressed = true;
                }
            }
            let nodes = &self.nodes;
            self.undecided.retain(|&index| nodes[index as usize].unsettled != 0);
            if may_guess && !has_progressed {
                break;
            }
            may_guess = !has_progressed;
        }
        Ok(Ok(()))
    }

    #[inline]
    fn work_out(
        &mut self,
        index: u32,
        side: usize,
        may_guess: bool,
        truth: Option<bool>,
    ) -> Option<bool> {
        let next = self.neighbours.beside(index, side);
        if truth != Some(true) && self.cannot_link(self.root(index), self.root(next)) {
            return Some(false);
        }
        let mut guesses = [true, false].into_iter().filter(|&guess| truth != Some(guess));
        may_guess.then(|| guesses.find(|&guess| self.soon_fails(index, side, guess)))?.map(|g| !g)
    }
}
