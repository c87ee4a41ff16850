package secrets

import (
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/halt"
)

// span is a secret's place in a text.
type span struct {
	start, end int
	why        Reason
	plain      string // the secret without escapes, where that is known
}

// Span is where a secret stands in a text, and why it is one.
type Span struct {
	Start, End int
	Why        Reason
}

// Find lists what looks like a credential in the text of the file at path, which may be empty.
func Find(path, text string) (places []Span) {
	for v := range views(text) {
		for _, s := range scan(v.text, nil) {
			places = append(places, Span{v.original(s.start), v.original(s.end), s.why})
		}
	}
	file := &scanner{text: text}
	file.fileContent(path)
	for _, s := range file.found {
		places = append(places, Span{s.start, s.end, s.why})
	}
	return places
}

// HoldsCredential reports whether anything in text looks like a credential.
func HoldsCredential(text string) bool { return len(scan(text, nil)) > 0 }

// scan finds what looks like a credential, by the name before it or by its shape.
func scan(text string, stop halt.Signal) []span {
	const shortest = len("pw=x")
	if len(text) < shortest {
		return nil
	}
	s := &scanner{text: text, halt: stop}
	s.assignments()
	s.shapes()
	s.entries()
	s.namedFiles()
	return s.found
}

type scanner struct {
	text  string
	found []span
	noted []string // the clues to credential files that it has
	halt  halt.Signal
}

func (s *scanner) add(start, end int, why Reason) {
	if start < end && !isPlaceholder(s.text[start:end]) {
		s.found = append(s.found, span{start: start, end: end, why: why})
	}
}

// assignment is the left side of NAME=value, name: value or "name" = value.
type assignment struct {
	name       string
	start      int
	quoted     bool
	colon      bool
	startsLine bool
}

func (s *scanner) assignments() {
	const pairReach = 160 // from {name: DB_PASSWORD} to its value
	pairUntil := 0
	var loose assignment // the last "value" of JSON, whose name may be still to come
	looseAt := 0
	for at := 0; ; {
		n := skipWhile(s.text, at, func(c byte) bool { return c != '=' && c != ':' }) - at
		if at+n == len(s.text) || s.halt.Given() {
			return
		}
		a := s.nameBefore(at + n)
		at += n + 1
		switch name := strings.ToLower(a.name); {
		case name == "":
		case a.colon && (name == "stringdata" || name == "data") && s.inKubernetesSecret(at):
			at = s.indentedBlock(at, a, ": ")
		case a.colon && !a.quoted && !hasPrefixIn(s.text[at:], " \t"): // an ARN, an IAM action or a URL
		case name == "name" || name == "key" || name == "parameterkey":
			start := skipOver(s.text, at, " \t\"'")
			pairUntil = 0
			if NamesCredential(s.text[start:skipWhile(s.text[:min(len(s.text), start+pairReach)], start, isNameByte)]) {
				pairUntil = at + pairReach
				if looseAt > 0 && at < looseAt+2*pairReach && !strings.ContainsAny(s.text[looseAt:at], "{}") {
					s.values(looseAt, loose)
					pairUntil = 0
				}
			}
		case (name == "value" || name == "parametervalue") && at < pairUntil, NamesCredential(a.name):
			at, pairUntil = s.values(at, a), 0
		case name == "value" && a.quoted && a.colon:
			loose, looseAt = a, at
		}
	}
}

func (s *scanner) nameBefore(separator int) assignment {
	const reach = 256
	floor := max(0, separator-reach)
	head := strings.TrimRight(s.text[floor:separator], " \t")
	bare := strings.TrimRight(head, `"']`)
	start := len(bare)
	for start > 0 && isNameByte(bare[start-1]) {
		start--
	}
	lead := strings.TrimRight(bare[:start], " \t+-~\"'")
	return assignment{name: bare[start:], start: floor + start, quoted: bare != head, colon: s.text[separator] == ':',
		startsLine: lead == "" && floor == 0 || strings.HasSuffix(lead, "\n")}
}

// values reads the value that starts at an offset and, in a plan's text, the one after its arrow.
func (s *scanner) values(at int, a assignment) int {
	if hasPrefixIn(s.text[at:], "=>") { // a comparison, or Ruby's arrow
		at++
	}
	spaced := hasPrefixIn(s.text[at:], " \t")
	at = s.value(skipOver(s.text, at, " \t"), a, spaced)
	if rest := s.text[at:]; strings.HasPrefix(rest, " -> ") || strings.HasPrefix(rest, " => ") {
		at = s.value(at+len(" -> "), a, true)
	}
	return at
}

func (s *scanner) value(start int, a assignment, spaced bool) (end int) {
	rest := s.text[start:]
	switch {
	case hasPrefixIn(rest, `"'`) && (spaced || !hasPrefixIn(rest[1:], " ,\n") && len(rest) > 1):
		end = closingQuote(s.text, start)
		s.add(start+1, end, ByName)
		return min(end+1, len(s.text))
	case a.colon && hasPrefixIn(rest, "|>"):
		return s.indentedBlock(start, a, "")
	case rest == "", hasPrefixIn(rest, `"'`), (spaced || a.colon) && hasPrefixIn(rest, "[{(<"),
		slices.Contains([]string{`\"`, "${", "$(", "{{", "<<"}, rest[:min(len(rest), 2)]):
		return start
	case a.colon && a.quoted && !a.startsLine: // JSON's own null, number or boolean
		return start
	}
	end = bareValueEnd(s.text, start, a.colon && a.startsLine)
	value := s.text[start:end]
	switch {
	case a.colon && a.quoted && strings.HasSuffix(value, ","): // the same, in indented JSON
	case a.colon && !a.startsLine && !strings.ContainsAny(value, "0123456789_!@#$%^*+=/"): // a sentence
	case spaced && !a.colon && strings.Contains(value, "("): // a function call
	default:
		s.add(start, end, ByName)
	}
	return end
}

func closingQuote(text string, open int) int {
	for i := open + 1; i < len(text); i++ {
		switch text[i] {
		case text[open], '\n':
			return i
		case '\\':
			if !hasPrefixIn(text[i+1:], "\n") {
				i++
			}
		}
	}
	return len(text)
}

var nextParameter = lazy.Delayed(`^[;&](?:[\w .-]{1,40}=|[\s"'&]|$)`)

// bareValueEnd finds the end of an unquoted value, which may stand inside a quoted string.
func bareValueEnd(text string, start int, wholeLine bool) int {
	for i := start; i < len(text); i++ {
		switch rest := text[i:]; text[i] {
		case '\n', '\r':
			return i
		case '"', '\'':
			if len(rest) == 1 || hasPrefixIn(rest[1:], " \t\r\n,;)]}") {
				return i
			}
		case ' ', '\t':
			if !wholeLine || hasPrefixIn(rest[1:], " #\n") || len(rest) == 1 {
				return i
			}
		case ',':
			if !wholeLine && (len(rest) == 1 || hasPrefixIn(rest[1:], " \n")) {
				return i
			}
		case '\\':
			if hasPrefixIn(rest[1:], `nr"`) {
				return i
			}
		case ';', '&':
			if nextParameter.MatchString(rest[:min(len(rest), 48)]) {
				return i
			}
		}
	}
	return len(text)
}

func lineEnd(text string, at int) int {
	if n := strings.IndexByte(text[at:], '\n'); n >= 0 {
		return at + n
	}
	return len(text)
}

// hasPrefixIn reports whether text starts with one of the bytes in set.
func hasPrefixIn(text, set string) bool { return text != "" && strings.IndexByte(set, text[0]) >= 0 }

func skipOver(text string, at int, set string) int {
	return len(text) - len(strings.TrimLeft(text[at:], set))
}

func skipWhile(text string, at int, in func(byte) bool) int {
	for at < len(text) && in(text[at]) {
		at++
	}
	return at
}

func isDigit(c byte) bool        { return c >= '0' && c <= '9' }
func isAlphanumeric(c byte) bool { return isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'z' }
func isTokenByte(c byte) bool    { return isAlphanumeric(c) || c == '_' || c == '-' }
func isNameByte(c byte) bool     { return isTokenByte(c) || c == '.' }
func isBase64Byte(c byte) bool   { return isAlphanumeric(c) || c == '+' || c == '/' }
