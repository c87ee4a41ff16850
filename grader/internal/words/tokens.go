package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lazy "go.podman.io/storage/pkg/regexp"
)

const (
	networkToken = `\d{1,3}(?:\.\d{1,3}){3}(?:/\d{1,2})?|::/0|0(?:\.0){1,4}/0|/0\b`
	numberToken  = `\d+(?:\.\d+)*(?i:(?:st|nd|rd|th)\b)?`
	indexToken   = `\[(?:\d{1,6}(?: ?(?:-|–|\.\.\.?|to) ?\d{1,6})?|\*|"[\w.-]{0,80}")\]`
	wordToken    = `\pL[\pL\d]*(?:(?:[_.'’]|_[\d]*-|(?:` + indexToken + `)\.)[\pL\d]+)*`
	arrowToken   = `-+>|=>|-/\+|\+/-|\.\.+`
)

var tokenPattern = lazy.Delayed(`^(?:` + networkToken + `|` + numberToken + `|` + wordToken + `|` + indexToken + `|` + arrowToken + `|\r\n)`)

// styling matches what comes along with pasted text: a terminal's colour code, or a tag of HTML.
var styling = lazy.Delayed(`(?i)^(?:\x1b(?:\[[\d;]*m)?|</?(?:p|b|i|u|em|strong|code|span|div|br|[ou]l|li) ?/?>)`)

// tokenEnd finds the end of the token that starts at text[start].
func tokenEnd(text string, start int) int {
	const longest = 300 // bytes
	end := start
	for end < len(text) && 'a' <= text[end]|' ' && text[end]|' ' <= 'z' {
		end++
	}
	if end > start && (end == len(text) || strings.IndexByte(" ,\n", text[end]) >= 0) {
		return end // a plain word, as most are
	}
	_, size := utf8.DecodeRuneInString(text[start:])
	inCounts := text[start] == '/' && start > 0 && text[start-1] != ' ' && text[start-1] != '`' // 1/0/1 holds no /0
	if inCounts || strings.IndexByte(",;()|*`\n", text[start]) >= 0 {
		return start + size
	}
	if at := tokenPattern.FindStringIndex(text[start:min(len(text), end+longest)]); at != nil {
		return start + at[1]
	}
	return start + size
}

// split cuts text into single words and marks. It drops emphasis and emoji.
func split(text string) []Term {
	tokens := make([]Term, 0, len(text)/4+4)
	for start := 0; start < len(text); {
		if text[start] == ' ' {
			start++
			continue
		}
		if text[start] == '\x1b' || text[start] == '<' {
			if length := len(styling.FindString(text[start:min(len(text), start+20)])); length > 0 {
				start += length
				continue
			}
		}
		span := Span{start, tokenEnd(text, start)}
		start = span.End
		raw := strings.ToLower(text[span.Start:span.End])
		first, _ := utf8.DecodeRuneInString(raw)
		switch {
		case strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", first):
			tokens = append(tokens, Term{Span: span, Shape: Newline, Value: indentOf(text[span.End:])})
		case strings.HasSuffix(raw, "/0") || '0' <= first && first <= '9':
			tokens = appendNumber(tokens, raw, span)
		case unicode.IsLetter(first):
			tokens = appendWord(tokens, text, span)
		case first == '[' && len(raw) > 4 && strings.Trim(raw, "[0123456789]") == "" && (span.Start == 0 || !unicode.IsLetter(rune(text[span.Start-1]))):
			tokens = append(tokens, number(raw[1:len(raw)-1], span)) // [102] is too large for a lone index
		case first == '[' && len(raw) > 1:
			tokens = append(tokens, Term{Span: span, Shape: Index, Text: raw})
		default:
			if mark, ok := regularMark(text, raw, span, len(tokens) == 0 || tokens[len(tokens)-1].Shape == Newline); ok {
				tokens = append(tokens, mark)
			}
		}
	}
	return tokens
}

// indentOf measures the white space at the start of a line.
func indentOf(line string) int {
	width := 0
	for _, r := range line {
		switch r {
		case ' ', '\u00a0':
			width++
		case '\t':
			width += 4
		default:
			return width
		}
	}
	return width
}

func appendNumber(tokens []Term, raw string, span Span) []Term {
	whole, fraction, dotted := strings.Cut(raw, ".")
	startsLine := len(tokens) == 0 || tokens[len(tokens)-1].Shape == Newline
	switch {
	case strings.Contains(raw, "/") || strings.Count(raw, ".") == 3:
		return append(tokens, Term{Span: span, Shape: Network, Text: raw})
	case dotted && !strings.Contains(fraction, ".") && (len(fraction) > 2 || startsLine && len(whole) == 1):
		// "1.102" is a list's number with no space after it.
		dot := span.Start + len(whole)
		tokens = append(tokens, number(whole, Span{span.Start, dot}), Term{Span: Span{dot, dot + 1}, Shape: Mark, Text: "."})
		return append(tokens, number(fraction, Span{dot + 1, span.End}))
	case dotted:
		major, _ := strconv.Atoi(whole) // too many digits give a number that matches nothing
		return append(tokens, Term{Span: span, Shape: Version, Text: raw, Value: major})
	}
	return append(tokens, number(raw, span))
}

func number(raw string, span Span) Term {
	digits := strings.TrimRight(raw, "stndrh")
	value, _ := strconv.Atoi(digits) // too many digits give a number that matches nothing
	term := Term{Span: span, Shape: Number, Text: raw, Stems: []string{raw}, Value: value}
	if digits != raw {
		term.Shape = Ordinal
	}
	return term
}

func word(text string, span Span) Term {
	return Term{Span: span, Text: text, Stems: []string{Stem(text)}}
}

func appendWord(tokens []Term, text string, span Span) []Term {
	typed := text[span.Start:span.End]
	raw := strings.ReplaceAll(strings.ToLower(typed), "’", "'")
	if digits, ok := strings.CutPrefix(raw, "pr_"); ok && strings.Trim(digits, "0123456789") == "" {
		return append(tokens, word("pr", Span{span.Start, span.Start + 2}), number(digits, Span{span.Start + 3, span.End}))
	}
	if strings.ContainsAny(raw, "_[") || strings.HasPrefix(raw, "module.") || isSize(raw) {
		return append(tokens, Term{Span: span, Shape: Code, Text: raw})
	}
	if raw == "i.e" || raw == "e.g" {
		return append(tokens, Term{Span: span, Shape: Mark, Text: ","})
	}
	if strings.Contains(raw, ".") { // full stops with no space after them
		start := span.Start
		for piece := range strings.SplitSeq(typed, ".") {
			end := start + len(piece)
			if piece != "" && '0' <= piece[0] && piece[0] <= '9' {
				tokens = append(tokens, number(strings.ToLower(piece), Span{start, end}))
			} else {
				tokens = appendWord(tokens, text, Span{start, end})
			}
			if end < span.End {
				tokens = append(tokens, Term{Span: Span{end, end + 1}, Shape: Mark, Text: "."})
			}
			start = end + 1
		}
		return tokens
	}
	switch prefix := strings.TrimRight(raw, "0123456789"); prefix {
	case "pr", "mr", "x", "v", "no", "pg", "postgres", "port", "plan":
		if cut := span.End - len(raw) + len(prefix); prefix != raw {
			return append(tokens, word(prefix, Span{span.Start, cut}), number(raw[len(prefix):], Span{cut, span.End}))
		}
	}
	first, second := expand(raw)
	tokens = append(tokens, word(first, span))
	if second != "" {
		tokens = append(tokens, word(second, span))
	}
	return tokens
}

// isSize reports a machine size such as m5.large or db.t3.micro.
func isSize(raw string) bool {
	dot := strings.LastIndexByte(raw, '.')
	return dot > 0 && strings.ContainsAny(raw[:dot], "0123456789") && SizeRank(raw) > 0
}

// SizeRank orders machine sizes such as t3.small and m5.2xlarge. It is 0 for anything else.
func SizeRank(size string) int {
	size = size[strings.LastIndexByte(size, '.')+1:]
	for i, name := range []string{"nano", "micro", "small", "medium", "large", "xlarge"} {
		if size == name {
			return i + 1
		}
	}
	if times, err := strconv.Atoi(strings.TrimSuffix(size, "xlarge")); err == nil && strings.HasSuffix(size, "xlarge") {
		return 5 + times
	}
	return 0
}

// regularMark gives each mark one spelling, and reports false for decoration.
func regularMark(text, raw string, span Span, startsLine bool) (Term, bool) {
	before, _ := utf8.DecodeLastRuneInString(text[:span.Start])
	after, _ := utf8.DecodeRuneInString(text[span.End:])
	mark := Term{Span: span, Shape: Mark, Text: raw}
	symbol, _ := utf8.DecodeRuneInString(raw)
	if '①' <= symbol && symbol <= '⑳' {
		return number(strconv.Itoa(int(symbol-'①')+1), span), true
	}
	if startsLine && (raw == "->" || raw == "=>" || symbol > unicode.MaxASCII && unicode.In(symbol, unicode.So, unicode.Sm) && symbol != utf8.RuneError) {
		raw = "•"
	}
	switch raw {
	case "-", "‐", "‑":
		mark.Text = "-"
		joins := unicode.IsLetter(after) && unicode.IsLetter(before)
		return mark, !joins
	case "–", "—", "−", "―":
		mark.Text = "-"
	case "•", "·", "◦", "▪", "●", "○", "■", "‣", "⁃", "➢", "►", "\uf0b7", "\uf0a7":
		mark.Text = "•"
	case "*":
		if startsLine && unicode.IsSpace(after) {
			mark.Text = "•"
			break
		}
		quoted := strings.ContainsRune("\"'`“:", before) && strings.ContainsRune("\"'`” \ufffd", after)
		star := word("*", span)
		star.Idea = Wildcard
		return star, quoted && before != '`' || before == '`' && after == '`' || before == ' ' && strings.ContainsRune(" ,.;:/)!?\r\n\ufffd", after)
	case "\t":
		mark.Text = "|"
		return mark, !startsLine
	case "×":
		return word("x", span), true
	case "&":
		return word("and", span), true
	case "-/+", "+/-":
		return word("replaced", span), true
	case "→", "⇒", "➜":
		mark.Text = ">"
	case "[", "{", "（":
		mark.Text = "("
	case "]", "}", "）":
		mark.Text = ")"
	case "…":
		mark.Text = "-"
	case "。", "．":
		mark.Text = "."
	case "，", "、":
		mark.Text = ","
	case "：":
		mark.Text = ":"
	default:
		if strings.HasSuffix(raw, ">") {
			mark.Text = ">"
		} else if strings.HasPrefix(raw, "..") {
			mark.Text = "-"
		}
		return mark, len(mark.Text) == 1 && strings.Contains(".,;:!?()|/+=#><~-%", mark.Text)
	}
	return mark, true
}
