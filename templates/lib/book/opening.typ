// The top of the first page of a chapter or of an appendix.

#import "../art.typ": picture
#import "../mark.typ": fit
#import "../palette.typ": colors, saves-ink
#import "../words.typ": word
#import "page.typ": area, bleed, from-paper-corner, height, margin, width

/// Under an opening, in ems.
#let clearance = 1.8
/// The most that a band takes of the page's height, the share of the text's width that a title at its side has,
/// and the share of the page's width that stays under a title at its foot.
#let _band = (tallest: 0.45, title: 0.56, foot: 0.056)

/// What tells the three kinds of first-level heading apart.
#let supplements = (part: [#word("book-a-part")], chapter: [#word("book-a-chapter")], appendix: [#word("book-an-appendix")])

#let _as-title(style, body) = {
  set text(size: style.size, weight: 400, hyphenate: false)
  set par(justify: false)
  body
}

#let _drawn(chapter, style, hook: "opening") = _as-title(style, fit(chapter.words, style.look.at(hook, default: style.look.opening)(chapter, style)))

/// The band grows if the title over it needs more room than the picture gives.
#let _under-band(chapter, band, style) = context {
  let color = if band.title.starts-with("light") { white } else { colors.primary }
  let is-over = band.title != "below"
  let is-at-foot = band.title.ends-with("foot")
  let words = if is-over { block(width: area.width * if is-at-foot { 1 } else { _band.title }, _as-title(style, fit(chapter.words, (style.look.band-title)(chapter + (color: color), style)))) }
  let tall = calc.max(calc.min(width / band.picture.ratio, height * _band.tallest) * band.share, margin.top + measure-alone(words).height * 1.1 + if is-over { margin.top * 0.8 } else { 0pt })
  // A band loses its top rather than its foot, where its edge meets the page.
  let source = band.picture + if band.picture.at("focus", default: none) == none { (focus: (0.5, 1)) }
  block(width: 100%, height: tall - margin.top, spacing: 0pt, {
    from-paper-corner(picture(source, width: width + 2 * bleed, height: tall + bleed, fit: "fill"))
    if is-at-foot { from-paper-corner(block(width: width + 2 * bleed, height: tall + bleed, align(center + bottom, pad(bottom: width * _band.foot, align(center, words))))) } else {
      place(horizon + if band.title.ends-with("right") { right } else { left }, dy: -margin.top * 0.55, words)
    }
  })
  if not is-over { block(above: style.size * clearance, _drawn(chapter, style, hook: "under-band")) }
}

/// The heading of a chapter, as the hook `opening` is told of it.
/// - band (dictionary): its `picture`, the `share` of its height that it keeps, and where the `title` stands.
#let opening(chapter, anchor, style, band: none, outlined: true) = {
  show heading: _ => block(width: 100%, if band == none or saves-ink or style.look.draws-opening { _drawn(chapter, style) } else { _under-band(chapter, band, style) })
  let supplement = if chapter.number == none { supplements.appendix } else { supplements.chapter }
  [#heading(chapter.title, supplement: supplement, outlined: outlined, bookmarked: true)#anchor]
}

#let appendix-opening(name, anchor, style, ..options) = opening((title: name, words: name, number: none, icon: none, epigraph: none), anchor, style, ..options)

#let part-heading(part, style) = {
  show heading: _ => block(width: 100%, _as-title(style, fit(part.title, (style.look.part)(part, style))))
  heading(part.title, supplement: supplements.part)
}
