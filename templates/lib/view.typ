// The view: all that Massicot hands to a template. docs/templates.md lists its keys.

#let view = json("/view.json")
#let game = view.game
