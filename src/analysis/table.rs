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
    /// An empty column with room for `rows`.
    fn column(rows: usize) -> Column;
    /// Adds to a column that [`Self::column`] made.
    fn extend(column: &mut Column, values: impl Iterator<Item = Self>);
}

macro_rules! fields {
    ($($type:ty => $variant:ident($convert:expr $(, $names:expr)?);)+) => {$(
        impl Field for $type {
            fn column(rows: usize) -> Column {
                Column::$variant(Vec::with_capacity(rows) $(, $names.collect())?)
            }

            #[inline]
            fn extend(column: &mut Column, values: impl Iterator<Item = Self>) {
                if let Column::$variant(column, ..) = column {
                    column.extend(values.map($convert));
                }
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

/// A value that owns nothing is only read, which is quicker than leaving a default in its place.
#[inline]
pub(super) fn take<T: Clone + Default>(value: &mut T) -> T {
    if std::mem::needs_drop::<T>() { std::mem::take(value) } else { value.clone() }
}

pub(super) trait Row: Default {
    /// An empty column for each field, named after it, with room for `rows`.
    fn columns(rows: usize) -> Table;

    /// Adds to the table that [`Self::columns`] made. The rows are used up.
    fn append(rows: &mut [Self], table: &mut Table);

    fn table(rows: &mut [Self]) -> Table {
        let mut table = Self::columns(rows.len());
        Self::append(rows, &mut table);
        table
    }
}

/// Declares a [`Row`].
macro_rules! row {
    ($(#[$meta:meta])* struct $row:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default)]
        pub(super) struct $row { $($(#[$doc])* pub $field: $type,)+ }

        impl $crate::analysis::table::Row for $row {
            fn columns(rows: usize) -> $crate::analysis::Table {
                use $crate::analysis::table::Field;
                vec![$((stringify!($field), <$type>::column(rows))),+]
            }

            fn append(rows: &mut [Self], table: &mut $crate::analysis::Table) {
                let mut columns = table.iter_mut();
                $(if let Some((_, column)) = columns.next() {
                    let values = rows.iter_mut().map(|row| $crate::analysis::table::take(&mut row.$field));
                    $crate::analysis::table::Field::extend(column, values);
                })+
            }
        }
    };
}
pub(super) use row;
