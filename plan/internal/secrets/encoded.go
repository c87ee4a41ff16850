package secrets

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"

	lazy "go.podman.io/storage/pkg/regexp"
)

var keyOpening = lazy.Delayed(`^-----BEGIN [A-Z0-9 ]*(?:PRIVATE KEY|key)[A-Za-z0-9 ]*-----`)

// privateKeys takes each line of a PEM key's body, and leaves the armour to show what was there.
func (s *scanner) privateKeys() {
	done := 0
	for at := range s.occurrences("-----BEGIN ") {
		opening := keyOpening.FindString(s.text[at:min(len(s.text), at+80)])
		if at >= done && opening != "" {
			done = s.keyBody(at + len(opening))
		}
	}
}

func (s *scanner) keyBody(at int) int {
	for {
		start := skipOver(s.text, at, " \t\r\n")
		rest := s.text[start:]
		switch {
		case strings.HasPrefix(rest, `\n`), strings.HasPrefix(rest, `\r`):
			at = start + 2
		case strings.HasPrefix(rest, "Proc-Type:"), strings.HasPrefix(rest, "DEK-Info:"), strings.HasPrefix(rest, "Version:"):
			at = skipWhile(s.text, start, func(c byte) bool { return c != '\n' && c != '\\' })
		case strings.HasPrefix(rest, "--"):
			return start
		case hasPrefixIn(rest, "+-") && (s.text[start-1] == '\n' || hasPrefixIn(rest[1:], " ")): // a diff's symbol
			at = start + 1
		default:
			at = skipWhile(s.text, start, func(c byte) bool { return isBase64Byte(c) || c == '=' })
			if strings.HasPrefix(rest, maskPrefix) {
				at = skipWhile(s.text, start, isTokenByte)
			}
			// A diff may show only the start of a key, and go on to something else.
			if at == start || at < len(s.text) && !hasPrefixIn(s.text[at:], "\r\n\\-\"") && (at-start < 16 || s.text[at] != ' ') {
				return at
			}
			s.add(start, at, PrivateKey)
		}
	}
}

// encodedText takes each run of base64 that hides a credential, or is compressed and might.
func (s *scanner) encodedText() {
	const shortest, pemLine = 20, 64
	for start := 0; start < len(s.text); start++ {
		end := skipWhile(s.text, start, isBase64Byte)
		if run := s.text[start:end]; len(run) >= shortest && !s.halt.Given() {
			padded := skipOver(s.text, end, "=")
			plain, _ := base64.RawStdEncoding.DecodeString(run) // on an error, what was decoded so far
			switch {
			case strings.HasPrefix(run, "H4sI"), utf8.Valid(plain) && HoldsCredential(string(plain)):
				s.add(start, padded, Encoded)
			case len(run) >= pemLine && len(run) <= pemLine+13 && isLoneKeyLine(s.text, start, padded):
				if run[0] == '+' && len(run) != pemLine {
					start++
				}
				s.add(start, padded, PrivateKey)
			}
		}
		start = end
	}
}

// isLoneKeyLine spots a line of key material in a diff that does not reach the key's armour.
func isLoneKeyLine(text string, start, end int) bool {
	before := strings.TrimRight(text[max(0, start-64):start], " +-")
	run := text[start:end]
	return strings.HasSuffix(before, "\n") && lineEnd(text[:min(len(text), end+1)], end) == end &&
		run != strings.ToLower(run) && run != strings.ToUpper(run)
}
