//! Finds the actions that turn the pipes into given routes.

use super::action::{self, CLEAR, RETRACT, SELECT};
use crate::geometry::Cell;
use crate::routing::State;

/// Each method gives `None` if the rules stop it part of the way.
pub struct Player {
    pub state: State,
    pub actions: Vec<u32>,
}

impl Player {
    pub fn new(state: State) -> Self {
        Self { state, actions: Vec::new() }
    }

    /// Takes an action on a system, after selecting it if need be.
    pub fn act(&mut self, system: usize, action: u32) -> Option<()> {
        let select = (self.state.active() != Some(system)).then_some(SELECT + system as u32);
        for action in select.into_iter().chain([action]) {
            action::take(&mut self.state, action).then_some(())?;
            self.actions.push(action);
        }
        Some(())
    }

    /// Shortens a system's pipe until it is a beginning of `route`.
    pub fn take_back(&mut self, system: usize, route: &[Cell]) -> Option<()> {
        while !route.starts_with(self.state.board().route(system)) {
            let is_finished = self.state.board().is_finished(system);
            self.act(system, if is_finished { CLEAR } else { RETRACT })?;
        }
        Some(())
    }

    /// Goes on from a beginning of `route` to its end.
    pub fn lay_rest(&mut self, system: usize, route: &[Cell]) -> Option<()> {
        let laid = self.state.board().route(system).len().max(1);
        route[laid - 1..]
            .windows(2)
            .try_for_each(|pair| self.act(system, pair[0].direction_to(pair[1])? as u32))
    }
}
