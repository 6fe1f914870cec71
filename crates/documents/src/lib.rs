//! What a document says: a [`request::Request`] is prepared into plain values, which `massicot-render` turns into pages.
//!
//! This is an inner crate of Massicot: any item may change in any release. The `massicot` crate is the stable library.

pub mod form;
mod own_sheet;
pub mod picture;
pub mod prepare;
pub mod request;
pub mod summary;
pub mod view;
mod web;
