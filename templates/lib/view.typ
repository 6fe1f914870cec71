// The view: all that Massicot hands to a template. docs/templates.md lists its keys.

#let view = sys.inputs.view
#let game = view.game
