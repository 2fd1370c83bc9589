//! The loops over a batch, which are where its time goes.
//!
//! Each is compiled twice, with a task's step and observation inlined: for any processor, and for
//! one with AVX2. The choice is made at run time, and the results are the same to the bit.

use multiversion::multiversion;

use super::slot::Slot;
use super::task::{Frame, Info, Task, Transition};
use crate::error::Result;

/// Where the outcomes of a step go, one for each environment.
#[expect(missing_docs, reason = "the fields of Transition")]
pub struct Transitions<'a> {
    pub rewards: &'a mut [f64],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

/// One thread's part of a step.
pub(super) struct Share<'a, T: Task> {
    /// Where its first slot is in the batch.
    pub first: usize,
    pub slots: &'a mut [Slot<T>],
    pub actions: &'a [i64],
    pub frame: Frame<'a>,
    pub outcomes: Transitions<'a>,
}

/// Steps and observes each slot, and returns the infos of those that began or ended.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn step<T: Task>(
    share: Share<'_, T>,
    task: &T,
    lengths: [usize; 4],
    time_limit: usize,
) -> Result<Vec<(usize, Info)>> {
    let Share { first, slots, actions, mut frame, outcomes } = share;
    let mut infos = Vec::new();
    for (at, (slot, &action)) in slots.iter_mut().zip(actions).enumerate() {
        let mut transition = Transition::default();
        if slot.has_ended(time_limit) {
            slot.restart(task, None)?;
            infos.push((first + at, task.opening_info(&slot.episode)));
        } else {
            transition = slot.step(task, action as u32)?;
            transition.truncated |= slot.actions().len() >= time_limit;
            if slot.is_over {
                infos.push((first + at, task.final_info(&slot.episode, slot.actions())?));
            }
        }
        outcomes.rewards[at] = transition.reward;
        outcomes.terminated[at] = transition.terminated;
        outcomes.truncated[at] = transition.truncated;
        task.observe(&slot.episode, frame.take(lengths));
    }
    Ok(infos)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn observe<T: Task>(
    slots: &[Slot<T>],
    is_wanted: &[bool],
    task: &T,
    lengths: [usize; 4],
    mut frame: Frame<'_>,
) {
    for (slot, &is_wanted) in slots.iter().zip(is_wanted) {
        let own = frame.take(lengths);
        if is_wanted {
            task.observe(&slot.episode, own);
        }
    }
}
