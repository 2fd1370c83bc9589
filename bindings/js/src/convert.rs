//! Values and errors across the boundary.

use std::cell::RefCell;

use js_sys::Function;
use piperunner::document::{Fields, Json};
use piperunner::{Error, ErrorKind, cause};
use serde::Serialize;
use serde::de::DeserializeOwned;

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
        let class = error.kind.class_name().into();
        let message = error.to_string().into();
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

/// Options, which may be left out.
pub fn object(options: &str) -> Fallible<Json<'_>> {
    match options {
        "null" => Ok(Json("{}")),
        _ if options.starts_with('{') => Ok(Json(options)),
        _ => {
            let cause = cause::not_an_object(Json(options).scalar());
            Err(ErrorKind::Input.because("options", cause).into())
        }
    }
}

/// Options as one of the core's types.
pub fn options<T: DeserializeOwned>(options: &str) -> Fallible<T> {
    Ok(object(options)?.read(ErrorKind::Input)?)
}

/// Options to be read key by key.
pub fn fields(options: &str) -> Fallible<Fields<'_>> {
    Ok(object(options)?.fields(ErrorKind::Input)?)
}
