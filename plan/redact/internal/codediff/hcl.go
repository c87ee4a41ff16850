package codediff

import (
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	hcllib "github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// hclReader outlines HCL, and JSON, which HCL's lexer reads too. It lexes a line at
// a time, so that a hunk that starts inside a string cannot put the rest out of step.
type hclReader struct {
	frames []frame
	code   []line // the names in expressions, which are never secrets
}

// frame is an open bracket.
type frame struct {
	node     *node
	current  *node // the attribute that is being given its value
	bracket  hclsyntax.TokenType
	function string
	argument int
	assumed  bool // it opened above the hunk
	indent   int  // of the line that opened it, if it is assumed
	inCall   bool
	wrapped  bool
	public   bool // it holds keys or paths, as an index does
}

type token struct {
	kind hclsyntax.TokenType
	line
}

var (
	heredocOpening = lazy.Delayed(`<<-?([A-Za-z_]\w*)\s*$`)
	heredocEnd     = lazy.Delayed(`^\s*[A-Z][A-Z_]{1,15}\s*$`)
	codeLine       = lazy.Delayed(`^\s*(?:"?[\w./-]+"?\s+=\s|[\w-]+(?: "[^"]*")* \{\s*$|["\]})]|-?[\d.]+,)|^[\w-]+=["\[{]|sensitive\(`)
	commentedOut   = lazy.Delayed(`^(?:#|//)+\s*([\w-]+)\s*=\s*"(.*)"`)
	blockHeading   = lazy.Delayed(`^(?:resource|variable|output|module|data) [^{]*$`)
)

// readHCL outlines one side of a hunk, which starts at an offset of the diff, under a heading.
func readHCL(root *node, heading line, lines []line, at int) (code []line) {
	r := &hclReader{frames: []frame{{node: root}}}
	if blockHeading.MatchString(heading.text) { // git cuts a long one short
		heading.text += strings.Repeat(`"`, strings.Count(heading.text, `"`)%2) + " {"
	}
	inHeredoc := heredocOpening.MatchString(heading.text)
	r.read(heredocOpening.ReplaceAllString(heading.text, ""), heading.at)
	for i := 1; i < len(r.frames); i++ {
		r.frames[i].assumed = true
	}
	if body, ends := openHeredoc(lines); body > 0 && (ends || inHeredoc || lines[0].indent() > 0) {
		if len(r.frames) == 1 && !inHeredoc {
			r.assume(0, at)
		}
		if inHeredoc {
			r.target().addLines(lines[:body])
		} else {
			r.top().node.addUnseen(at + 1).addLines(lines[:body])
		}
		lines = lines[min(len(lines), body+1):]
	}
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		r.enter(l, at)
		m := heredocOpening.FindStringSubmatchIndex(l.text)
		if m == nil {
			r.read(l.text, l.at)
			continue
		}
		r.read(l.text[:m[0]], l.at)
		body := lines[i+1:]
		if end := slices.IndexFunc(body, func(next line) bool { return strings.TrimSpace(next.text) == l.text[m[2]:m[3]] }); end >= 0 {
			body = body[:end]
		}
		n := r.target()
		n.wrapped = n.wrapped || r.top().wrapped
		n.addLines(body)
		i += len(body) + 1
	}
	return r.code
}

// openHeredoc counts the lines at a hunk's start that are the inside of a heredoc.
func openHeredoc(lines []line) (body int, ends bool) {
	for i, l := range lines {
		if heredocOpening.MatchString(l.text) {
			return 0, false
		}
		if heredocEnd.MatchString(l.text) {
			return i, true
		}
	}
	if slices.ContainsFunc(lines, func(l line) bool { return codeLine.MatchString(l.text) }) {
		return 0, false
	}
	return len(lines), false
}

func (r *hclReader) top() *frame { return &r.frames[len(r.frames)-1] }

func (r *hclReader) target() *node {
	if f := r.top(); f.current != nil {
		return f.current
	}
	return r.top().node
}

func (r *hclReader) assume(indent, at int) {
	r.frames = append(r.frames, frame{node: r.top().node.addUnseen(at + indent), assumed: true, indent: indent, wrapped: r.top().wrapped})
}

// enter goes by a line's indent to tell which of the brackets above the hunk are still open.
func (r *hclReader) enter(l line, at int) {
	const step = 2
	text, indent := strings.TrimSpace(l.text), l.indent()
	if text == "" {
		return
	}
	if indent > 0 && l.text[0] == '\t' {
		indent *= step
	}
	if strings.ContainsAny(text[:1], "}])") {
		indent += step
	} else if r.top().bracket != hclsyntax.TokenOParen {
		r.top().current = nil
	}
	for r.top().assumed && r.top().indent >= indent {
		r.frames = r.frames[:len(r.frames)-1]
	}
	if len(r.frames) == 1 && indent > 0 {
		r.assume(0, at)
	}
	if f := r.top(); f.assumed && indent > f.indent+step && len(r.frames) < maxDepth {
		r.assume(indent-step, at)
	}
}

func (r *hclReader) read(text string, at int) {
	tokens := lex(line{text, at})
	kind := func(i int) hclsyntax.TokenType {
		if i < 0 || i >= len(tokens) {
			return hclsyntax.TokenNil
		}
		return tokens[i].kind
	}
	for i := 0; i < len(tokens); i++ {
		t, f := tokens[i], r.top()
		isName := t.kind == hclsyntax.TokenIdent || t.kind == hclsyntax.TokenQuotedLit
		startsItem := i == 0 || kind(i-1) == hclsyntax.TokenOBrace || kind(i-1) == hclsyntax.TokenComma
		labels := i + 1
		for i == 0 && (kind(labels) == hclsyntax.TokenQuotedLit || kind(labels) == hclsyntax.TokenIdent) {
			labels++
		}
		switch {
		case isName && startsItem && (kind(i+1) == hclsyntax.TokenEqual || kind(i+1) == hclsyntax.TokenColon):
			f.current = f.node.add(t.text, t.at)
			i++
		case i == 0 && t.kind == hclsyntax.TokenIdent && kind(labels) == hclsyntax.TokenOBrace:
			n := f.node
			for _, label := range tokens[:labels] {
				n = n.add(label.text, label.at)
			}
			r.open(frame{node: n, bracket: hclsyntax.TokenOBrace})
			i = labels
		case t.kind == hclsyntax.TokenQuotedLit, t.kind == hclsyntax.TokenNumberLit, t.text == "true":
			compared := func(k hclsyntax.TokenType) bool { return k == hclsyntax.TokenEqualOp || k == hclsyntax.TokenNotEqual }
			if !f.public && !namesSomething(f.function, f.argument) && !compared(kind(i-1)) && !compared(kind(i+1)) {
				n := r.target()
				n.values = append(n.values, value{line: t.line, quoted: t.kind == hclsyntax.TokenQuotedLit, argument: f.inCall, wrapped: f.wrapped})
			}
		case t.kind == hclsyntax.TokenIdent:
			r.code = append(r.code, t.line)
			if n := r.target(); !f.public && kind(i+1) != hclsyntax.TokenQuestion && (!f.inCall || f.function == "sensitive") {
				n.references = append(n.references, t.text)
			}
		case t.kind == hclsyntax.TokenOBrace:
			n := f.current
			if n == nil {
				n = f.node.add("", t.at)
			}
			r.open(frame{node: n, bracket: t.kind})
		case t.kind == hclsyntax.TokenOBrack:
			isIndex := kind(i-1) == hclsyntax.TokenIdent && tokens[i-1].text != "in" || kind(i-1) == hclsyntax.TokenCBrack || kind(i-1) == hclsyntax.TokenCParen
			r.open(frame{node: r.target(), bracket: t.kind, public: isIndex})
		case t.kind == hclsyntax.TokenOParen:
			call := frame{node: r.target(), current: r.target(), bracket: t.kind}
			if kind(i-1) == hclsyntax.TokenIdent {
				call.function = tokens[i-1].text
				call.wrapped, call.inCall = call.function == "sensitive", call.function != "sensitive"
			}
			r.open(call)
		case t.kind == hclsyntax.TokenCBrace, t.kind == hclsyntax.TokenCBrack, t.kind == hclsyntax.TokenCParen:
			r.close(t.kind, kind(i+1) == hclsyntax.TokenCParen)
		case t.kind == hclsyntax.TokenComma:
			if f.argument++; f.bracket != hclsyntax.TokenOParen {
				f.current = nil
			}
		case t.kind == hclsyntax.TokenComment:
			if m := commentedOut.FindStringSubmatchIndex(t.text); m != nil {
				n := f.node.add(t.text[m[2]:m[3]], t.at)
				n.values = append(n.values, value{line: line{t.text[m[4]:m[5]], t.at + m[4]}, quoted: true, argument: true, wrapped: f.wrapped})
			}
		}
	}
}

func (r *hclReader) open(f frame) {
	outer := r.top()
	f.inCall, f.wrapped, f.public = f.inCall || outer.inCall, f.wrapped || outer.wrapped, f.public || outer.public
	r.frames = append(r.frames, f)
}

func (r *hclReader) close(bracket hclsyntax.TokenType, endsCall bool) {
	f := r.top()
	if len(r.frames) == 1 || bracket == hclsyntax.TokenCParen && f.bracket != hclsyntax.TokenOParen {
		return // it opened above the hunk, on one line with the bracket inside it
	}
	f.node.closed, f.node.encoded = true, f.node.encoded || endsCall
	r.frames = r.frames[:len(r.frames)-1]
}

// namesSomething reports whether a function's argument is a path, a key or a separator.
func namesSomething(function string, argument int) bool {
	switch function {
	case "lookup", "element", "index", "substr":
		return argument == 1
	case "templatefile", "get_env", "getenv", "join", "split", "sops_decrypt_file", "pathexpand", "indent":
		return argument == 0
	}
	return strings.HasPrefix(function, "file")
}

// lex gives a line's tokens, with each string as one, less its quotes, and each dotted name as one.
func lex(l line) (tokens []token) {
	raw, _ := hclsyntax.LexConfig([]byte(l.text), "", hcllib.InitialPos) // a fragment has errors
	piece := func(start, end int) line { return line{l.text[start:end], l.at + start} }
	for i := 0; i < len(raw); i++ {
		kind, start, end := raw[i].Type, raw[i].Range.Start.Byte, raw[i].Range.End.Byte
		switch kind {
		case hclsyntax.TokenOQuote:
			kind, start, end = hclsyntax.TokenQuotedLit, end, len(l.text)
			for depth := 1; depth > 0 && i+1 < len(raw); {
				switch i++; raw[i].Type {
				case hclsyntax.TokenOQuote:
					depth++
				case hclsyntax.TokenCQuote:
					if depth--; depth == 0 {
						end = raw[i].Range.Start.Byte
					}
				}
			}
		case hclsyntax.TokenIdent:
			for i+2 < len(raw) && raw[i+1].Type == hclsyntax.TokenDot && raw[i+2].Type != hclsyntax.TokenEOF {
				i, end = i+2, raw[i+2].Range.End.Byte
			}
		case hclsyntax.TokenEOF:
			return tokens
		}
		tokens = append(tokens, token{kind, piece(start, end)})
	}
	return tokens
}
