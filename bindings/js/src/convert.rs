//! Values and errors across the boundary.

use std::cell::RefCell;

use js_sys::Function;
use piperunner::document::{self, Loose};
use piperunner::{Error, ErrorKind};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// A core error on its way to being thrown.
pub struct Failure(pub Error);

pub type Fallible<T> = Result<T, Failure>;

thread_local! {
    static MAKE_ERROR: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Takes the function that makes an error from a class name, a message and the faults.
#[wasm_bindgen(js_name = setErrorFactory)]
pub fn set_error_factory(make_error: Function) {
    MAKE_ERROR.set(Some(make_error));
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        let (class, message) = (error.kind.class_name().into(), error.to_string().into());
        match MAKE_ERROR.with_borrow(Clone::clone) {
            Some(make) => make
                .call3(&JsValue::NULL, &class, &message, &plain(&error.faults))
                .unwrap_or_else(|thrown| thrown),
            None => message,
        }
    }
}

/// A result as plain objects and arrays, with `null` for what is absent.
pub fn plain<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .unwrap_or_else(JsValue::from)
}

pub fn to_value(value: JsValue, kind: ErrorKind) -> Fallible<Value> {
    let read =
        serde_wasm_bindgen::from_value(value).map_err(|error| kind.at("", error.to_string()));
    Ok(read.map(|Loose(value)| value)?)
}

/// A document, given as plain data or as JSON text.
pub fn document(value: JsValue, kind: ErrorKind) -> Fallible<Value> {
    match value.as_string() {
        Some(text) => Ok(document::parse(&text, kind)?),
        None => to_value(value, kind),
    }
}

/// An options object, which may be left out. It goes through a JSON value because
/// serde-wasm-bindgen alone does not notice a misspelt key.
pub fn options<T: DeserializeOwned>(value: JsValue) -> Fallible<T> {
    Ok(document::read(&options_value(value)?, ErrorKind::Input)?)
}

pub fn options_value(value: JsValue) -> Fallible<Value> {
    match to_value(value, ErrorKind::Input)? {
        Value::Null => Ok(Value::Object(Default::default())),
        object @ Value::Object(_) => Ok(object),
        _ => Err(ErrorKind::Input.at("options", "expected an object").into()),
    }
}
