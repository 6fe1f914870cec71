//! Runs templates' functions without Typst's cache, where the cache costs more than it saves.
//!
//! Typst looks up every call by a hash of the function, of all that it captures and of its arguments. A function with no
//! name is made anew wherever it stands, and a whole entry takes longer to hash than most functions take to run.

use comemo::{Tracked, TrackedMut};
use typst::diag::SourceResult;
use typst::ecow::eco_vec;
use typst::engine::{Engine, Route, Sink, Traced};
use typst::foundations::{Args, Closure, ClosureNode, Context, Func, Scopes, Value};
use typst::introspection::Introspector;
use typst::routines::Routines;
use typst::syntax::Span;
use typst::syntax::ast::{self, Expr, Param, Pattern};
use typst::utils::{LazyHash, Protected};
use typst::{Library, World};
use typst_eval::{Eval, FlowEvent, Vm};

/// Arguments are large if they hold more values than this, at any depth. A card's entry does, and a part of it doesn't.
const MOST_VALUES: usize = 100;

/// The same library, which caches only named functions; and with `SMALL_ONLY`, only their calls with small arguments.
pub(super) fn caching_less<const SMALL_ONLY: bool>(library: &Library) -> Library {
    let routines = Routines { eval_closure: call::<SMALL_ONLY>, ..*library.routines };
    let mut library = library.clone();
    library.routines = Box::leak(routines.into());
    library
}

#[expect(clippy::too_many_arguments, reason = "Typst sets the signature")]
fn call<const SMALL_ONLY: bool>(
    func: &Func,
    closure: &LazyHash<Closure>,
    world: Tracked<dyn World + '_>,
    library: &LazyHash<Library>,
    introspector: Tracked<dyn Introspector + '_>,
    traced: Tracked<Traced>,
    sink: TrackedMut<Sink>,
    route: Tracked<Route>,
    context: Tracked<Context>,
    args: Args,
) -> SourceResult<Value> {
    let is_uncached = |syntax: &ast::Closure| {
        (syntax.name().is_none() || (SMALL_ONLY && !are_small(&args))) && !syntax.params().children().any(destructures)
    };
    let syntax = if let ClosureNode::Closure(node) = &closure.node { node.cast() } else { None };
    let Some(syntax) = syntax.filter(is_uncached) else {
        return typst_eval::eval_closure(
            func,
            closure,
            world,
            library,
            introspector,
            traced,
            sink,
            route,
            context,
            args,
        );
    };
    let (introspector, route) = (Protected::from_raw(introspector), Route::extend(route));
    let scopes = Scopes { top: closure.captured.clone(), ..Scopes::new(None) };
    let mut vm =
        Vm::new(Engine { library, world, introspector, traced, sink, route }, context, scopes, Span::detached());
    syntax.name().into_iter().for_each(|name| vm.define(name, func.clone()));
    define_parameters(&mut vm, closure, syntax.params(), args)?;
    let last = syntax.body().eval(&mut vm)?;
    match vm.flow {
        None => Ok(last),
        Some(FlowEvent::Return(_, value, _)) => Ok(value.unwrap_or(last)),
        Some(outside_loop) => Err(eco_vec![outside_loop.forbidden()]),
    }
}

/// Typst keeps to itself the code that takes a value apart.
fn destructures(param: Param) -> bool {
    matches!(param, Param::Pos(Pattern::Destructuring(_) | Pattern::Parenthesized(_)))
}

fn are_small(args: &Args) -> bool {
    args.items.iter().map(|arg| &arg.value.v).try_fold(MOST_VALUES, count_down).is_some()
}

/// What is left of `allowed` once the values in `value` are counted, unless there are more.
fn count_down(allowed: usize, value: &Value) -> Option<usize> {
    match value {
        Value::Array(array) => array.iter().try_fold(allowed, count_down),
        Value::Dict(dict) => dict.iter().map(|(_, value)| value).try_fold(allowed, count_down),
        _ => allowed.checked_sub(1),
    }
}

fn define_parameters(vm: &mut Vm, closure: &Closure, params: ast::Params, mut args: Args) -> SourceResult<()> {
    let spare = args.remaining().saturating_sub(closure.num_pos_params);
    let (mut defaults, mut rest) = (closure.defaults.iter(), None);
    for param in params.children() {
        match param {
            Param::Pos(Pattern::Normal(Expr::Ident(name))) => vm.define(name, args.expect::<Value>(&name)?),
            Param::Pos(_) => drop(args.expect::<Value>("pattern parameter")?),
            Param::Named(param) => {
                let (name, default) = (param.name(), defaults.next());
                vm.define(name, args.named::<Value>(&name)?.or_else(|| default.cloned()));
            }
            Param::Spread(param) => rest = Some((param.sink_ident(), args.consume(spare)?)),
        }
    }
    let Some((name, spare)) = rest else { return args.finish() };
    args.items.extend(spare);
    name.into_iter().for_each(|name| vm.define(name, args.clone()));
    Ok(())
}
