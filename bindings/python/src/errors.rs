//! Turns the core's errors into the exception classes of `piperunner.errors`.

use piperunner::{Error, ErrorKind};
use pyo3::prelude::*;

/// Lets `?` take both a core error and a Python one.
pub enum Failure {
    Core(Error),
    Python(PyErr),
}

pub type Fallible<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Python(error) => error,
            Failure::Core(error) => {
                Python::attach(|py| exception(py, error).unwrap_or_else(|other| other))
            }
        }
    }
}

fn exception(py: Python<'_>, mut error: Error) -> PyResult<PyErr> {
    // Arguments are named as Python spells them. Keys of documents stay as they are in the file.
    if error.kind == ErrorKind::Input {
        for fault in &mut error.faults {
            fault.place = snake_case(&fault.place);
            if fault.message.starts_with("unknown key") {
                fault.message = snake_case(&fault.message);
            }
        }
    }
    let faults: Vec<_> = error.faults.iter().map(|fault| (&fault.place, &fault.message)).collect();
    let class = py.import("piperunner.errors")?.getattr(error.kind.class_name())?;
    Ok(PyErr::from_value(class.call1((error.to_string(), faults))?))
}

pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && snake.ends_with(|last: char| last.is_ascii_lowercase()) {
            snake.extend(['_', letter.to_ascii_lowercase()]);
        } else {
            snake.push(letter);
        }
    }
    snake
}

pub fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let mut camel = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.extend(letters);
    }
    camel
}
