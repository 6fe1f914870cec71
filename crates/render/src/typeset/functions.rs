//! The functions that Massicot adds to Typst's, for its own templates.

use std::sync::LazyLock;

use comemo::Tracked;
use typst::Library;
use typst::diag::{At, SourceResult};
use typst::engine::Engine;
use typst::foundations::{
    Args, Array, CastInfo, Content, Context, Func, NativeFuncData, NativeFuncPtr, Resolve, Scope, Smart, Value, dict,
};
use typst::introspection::Locator;
use typst::layout::{Abs, Axes, Length, Region, Size};
use typst_layout::layout_frame;

static FUNCTIONS: [NativeFuncData; 2] = [
    function("measure-alone", NativeFuncPtr(&measure_alone)),
    function("map-in-parallel", NativeFuncPtr(&map_in_parallel)),
];

const fn function(name: &'static str, function: NativeFuncPtr) -> NativeFuncData {
    NativeFuncData {
        function,
        name,
        title: name,
        docs: "",
        def_site: None,
        keywords: &[],
        contextual: true,
        scope: LazyLock::new(&Scope::new),
        params: LazyLock::new(&Vec::new),
        returns: LazyLock::new(&|| CastInfo::Any),
    }
}

pub(super) fn register(library: &mut Library) {
    FUNCTIONS.iter().for_each(|function| _ = library.global.scope_mut().define_func_with_data(function));
}

/// `measure-alone(content, width: auto)`: the size of content that doesn't depend on its place.
///
/// Typst's own `measure` looks for each paragraph of its content among the finished pages. That makes Typst lay the
/// document out a second time and measure everything again, and keeps two places from sharing a measurement.
fn measure_alone(engine: &mut Engine, context: Tracked<Context>, args: &mut Args) -> SourceResult<Value> {
    let width: Smart<Length> = args.named("width")?.unwrap_or_default();
    let content: Content = args.expect("content")?;
    let styles = context.styles().at(args.span)?;
    let room = Size::new(width.resolve(styles).unwrap_or(Abs::inf()), Abs::inf());
    let frame = layout_frame(engine, &content, Locator::root(), styles, Region::new(room, Axes::splat(false)))?;
    Ok(Value::Dict(dict! { "width" => frame.width(), "height" => frame.height() }))
}

/// `map-in-parallel(array, function)`: `array.map(function)`, on all cores.
fn map_in_parallel(engine: &mut Engine, context: Tracked<Context>, args: &mut Args) -> SourceResult<Value> {
    let (items, function): (Array, Func) = (args.expect("array")?, args.expect("function")?);
    let results = engine.parallelize(items, |engine, item| function.call(engine, context, [item]));
    results.collect::<SourceResult<Array>>().map(Value::Array)
}
