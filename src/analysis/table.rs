//! Rows of plain fields, turned into columns.

use crate::netflow::{
    ManiaEffect, ManiaOp, ManiaRefusal, NetwalkEffect, NetwalkOp, NetwalkRefusal,
};
use crate::routing::{Effect, Grade, Op, Refusal};

/// The values of one field.
#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    /// True or false.
    Flags(Vec<bool>),
    /// Whole numbers.
    Counts(Vec<i32>),
    /// Whole numbers, with `i32::MIN` where there is none.
    SparseCounts(Vec<i32>),
    /// NaN where there is none.
    Numbers(Vec<f64>),
    /// Indexes into the names, with −1 where there is none.
    Names(Vec<i8>, Vec<&'static str>),
    /// Text from the host.
    Texts(Vec<Option<String>>),
    /// Hashes.
    Digests(Vec<u64>),
}

/// Columns of one length, by name.
pub type Table = Vec<(&'static str, Column)>;

pub(super) trait Field: Sized {
    fn column(values: impl Iterator<Item = Self>) -> Column;
}

macro_rules! fields {
    ($($type:ty => $variant:ident($convert:expr $(, $names:expr)?);)+) => {$(
        impl Field for $type {
            fn column(values: impl Iterator<Item = Self>) -> Column {
                Column::$variant(values.map($convert).collect() $(, $names.collect())?)
            }
        }
    )+};
}

macro_rules! named_fields {
    ($($type:ty),+) => {
        fields! {$(
            Option<$type> =>
                Names(|it| it.map_or(-1, |it| it as i8), <$type>::ALL.iter().map(|it| it.name()));
        )+}
    };
}

fields! {
    bool => Flags(|it| it);
    u32 => Counts(|it| it.min(i32::MAX as u32) as i32);
    Option<i32> => SparseCounts(|it| it.unwrap_or(i32::MIN));
    f64 => Numbers(|it| it);
    Option<String> => Texts(|it| it);
    u64 => Digests(|it| it);
}
named_fields!(Effect, Grade, Op, Refusal);
named_fields!(NetwalkEffect, NetwalkOp, NetwalkRefusal, ManiaEffect, ManiaOp, ManiaRefusal);

pub(super) trait Row: Default {
    /// A column for each field, named after it. The rows are used up.
    fn table(rows: &mut [Self]) -> Table;
}

/// Declares a [`Row`].
macro_rules! row {
    ($(#[$meta:meta])* struct $row:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default)]
        pub(super) struct $row { $($(#[$doc])* pub $field: $type,)+ }

        impl $crate::analysis::table::Row for $row {
            fn table(rows: &mut [Self]) -> $crate::analysis::Table {
                use $crate::analysis::table::Field;
                vec![$((
                    stringify!($field),
                    Field::column(rows.iter_mut().map(|row| std::mem::take(&mut row.$field))),
                )),+]
            }
        }
    };
}
pub(super) use row;
