// The top of the first page of a chapter or of an appendix.

#import "../mark.typ": fit
#import "../words.typ": word

/// Under an opening, in ems.
#let _clearance = 1.8

#let _drawn(chapter, style) = {
  set text(size: style.size, weight: 400, hyphenate: false)
  set par(justify: false)
  fit(chapter.words, (style.look.opening)(chapter, style))
}

/// What the opening of an appendix takes of its page. It needs a context.
#let opening-height(name, width, style) = (
  measure(_drawn((title: name, words: name, number: none, icon: none, epigraph: none), style), width: width).height + style.size * _clearance
)

/// The heading of a chapter, or with no `number`, of an appendix. It spans the columns of the page that it opens.
#let opening(body, words, anchor, style, number: none, icon: none, epigraph: none, outlined: true) = {
  show heading: _ => _drawn((title: body, words: words, number: number, icon: icon, epigraph: epigraph), style)
  let supplement = [#word(if number == none { "book-an-appendix" } else { "book-a-chapter" })]
  place(top, scope: "parent", float: true, clearance: style.size * _clearance, [#heading(body, supplement: supplement, outlined: outlined, bookmarked: true)#anchor])
}

#let appendix(name, anchor, style) = opening(name, name, label("title:" + anchor), style)
