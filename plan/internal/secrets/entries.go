package secrets

import (
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

// entries finds the lines of credential files that can be told without the file's name.
func (s *scanner) entries() {
	done := 0
	for at := range s.occurrences(":") {
		if at >= done && hasPrefixIn(s.text[at+1:], "0123456789*${") {
			done = s.pgpassEntry(at)
		}
	}
	for at := range s.occurrences("password") {
		s.netrcEntry(at)
	}
	for _, entry := range wholeLineEntries {
		if done = 0; !slices.Contains(s.noted, entry.clue) {
			continue
		}
		for at := range s.occurrences(entry.clue) {
			if at < done {
				continue
			}
			floor := max(0, at-longestLine)
			start := floor + strings.LastIndexByte(s.text[floor:at], '\n') + 1
			done = lineEnd(s.text[:min(len(s.text), at+longestLine)], at)
			if m := entry.line.FindStringSubmatchIndex(s.text[start:done]); m != nil {
				s.addUnquoted(start+m[2], start+m[3])
			}
		}
	}
}

const (
	// An entry is a line of its own, after any diff's symbol, or the first or last line of a quoted string.
	entryStart = `(?:^[\s+-]*|[=:>] "|echo ["'])`
	entryEnd   = `(?:\s*$|["'](?:$|[ ,]))`
	// A field of a template may be filled in later.
	templateField = `\$\{[^}\n]*\}|\{\{[^}\n]*\}\}|\$\w+`
)

var (
	shadowEntry   = lazy.Delayed(entryStart + `[a-z_][\w.$-]*:[!*]*([^\s:!*]{8,}):\d*:\d*:\d*:\d*:\d*:\d*:` + entryEnd)
	userlistEntry = lazy.Delayed(entryStart + `"[\w.@-]+" "((?:[^"\s]|"")+)"(?: "")?` + entryEnd)
	chapEntry     = lazy.Delayed(entryStart + `"?[A-Za-z][\w.@\\-]*"?\s+(?:\*|pptpd|x?l2tpd)\s+("[^"]+"|[^\s*]{4,})\s+(?:\*|[\d.]{7,15})` + entryEnd)

	wholeLineEntries = []struct {
		clue string
		line pattern
	}{{"::", shadowEntry}, {`" "`, userlistEntry}, {" * ", chapEntry}, {"\t*\t", chapEntry}, {"pptpd", chapEntry}, {"l2tpd", chapEntry}}

	pgpassHost = lazy.Delayed(`(?:^|[\s"'=(\[,]|\\n)[+-]?(?:\\+:|[\w.*/-]|` + templateField + `)+$`)
	pgpassRest = lazy.Delayed(`^:(?:\*|[1-9]\d{3,4}|` + templateField + `):(?:\\+:|[\w.*-]|` + templateField + `)+:((?:\\+:|[\w.*@-]|` + templateField + `)+):\S`)
	hexGroup   = lazy.Delayed(`^(?:[0-9a-fA-F]{1,4}|\d+)$`)

	netrcBefore = lazy.Delayed(`(?:^|[\s"'+-])(?:(?:machine\s+\S+|default)[\s+-]+login\s+\S+|machine\s+\S+\.\S+|(?:^|\n)[ \t+-]*login[ \t]+\S+)(?:[\s+-]+(?:login|account|port|password)\s+\S+)*\s[\s+-]*$`)
	netrcAfter  = lazy.Delayed(`^password[ \t]+("[^"\n]+"|[^\s"'=:](?:[^\s"'\\]|\\[^n"]|["'][^\s,])*)`)
)

// pgpassEntry tries a colon as the one between a host and its port, and returns where to look next.
func (s *scanner) pgpassEntry(colon int) int {
	const reach = 256
	window := s.text[colon:min(len(s.text), colon+reach)]
	if strings.Count(window[:lineEnd(window, 0)], ":") < 4 {
		return colon
	}
	m := pgpassRest.FindStringSubmatchIndex(window)
	if m == nil {
		return colon
	}
	before := s.text[max(0, colon-reach):colon]
	host := pgpassHost.FindStringIndex(before)
	user, start := window[m[2]:m[3]], colon+m[3]+1
	if host == nil {
		return colon
	}
	lead := strings.TrimRight(before[:host[0]+1], " \t+-")
	ownsLine := host[0] == 0 || lead == "" || hasPrefixIn(lead[len(lead)-1:], "\n\"'")
	end := passwordEnd(s.text, start, ownsLine)
	// IPv6 addresses and /etc/passwd have numbers in the user's place.
	if first, _, _ := strings.Cut(s.text[start:end], ":"); hexGroup.MatchString(user) && (first == "" || hexGroup.MatchString(first) || isDigit(user[0])) {
		return end
	}
	s.add(start, end, InFile)
	return end
}

// passwordEnd finds the end of a line's last field, which may stand inside a quoted string.
func passwordEnd(text string, start int, ownsLine bool) int {
	end := start
	for ; end < len(text); end++ {
		rest := text[end+1:]
		switch c := text[end]; {
		case c == '\\' && hasPrefixIn(rest, `\:`):
			end++
		case c == '\n', c == '\r', c == '\\' && hasPrefixIn(rest, `nr"`), c == ' ' && !ownsLine,
			(c == '"' || c == '\'') && (rest == "" || hasPrefixIn(rest, " \t\r\n,;)]}>")):
			return start + len(strings.TrimRight(text[start:end], " \t"))
		}
	}
	return start + len(strings.TrimRight(text[start:], " \t"))
}

func (s *scanner) netrcEntry(at int) {
	const reach = 256
	before := s.text[max(0, at-reach):at]
	if !hasPrefixIn(s.text[at+len("password"):], " \t") || !strings.Contains(before, "login") && !strings.Contains(before, "machine") {
		return
	}
	if m := netrcAfter.FindStringSubmatchIndex(s.text[at:min(len(s.text), at+longestLine)]); m != nil && netrcBefore.MatchString(before) {
		s.addUnquoted(at+m[2], at+m[3])
	}
}
