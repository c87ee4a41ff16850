package secrets

import "strings"

// inKubernetesSecret reports whether the YAML document around an offset says that it is one.
func (s *scanner) inKubernetesSecret(at int) bool {
	const reach = 1024
	before := s.text[max(0, at-reach):at]
	after, _, _ := strings.Cut(s.text[at:min(len(s.text), at+reach)], "---")
	return strings.Contains(before[strings.LastIndex(before, "---")+1:], "kind: Secret\n") || strings.Contains(after, "kind: Secret\n")
}

// indentedBlock takes the lines of a YAML block, each from the end of its key if it has one.
func (s *scanner) indentedBlock(at int, a assignment, keyEnd string) int {
	column := 0 // where the name opens a quoted string
	if a.startsLine {
		column = a.start - strings.LastIndexByte(s.text[:a.start], '\n') - 1
	} else if a.quoted || !strings.HasSuffix(s.text[:a.start], `"`) || lineEnd(s.text[:min(len(s.text), at+4)], at) == at+4 {
		return at
	}
	at = lineEnd(s.text, at)
	for at < len(s.text) {
		start := skipOver(s.text, at+1, " \t+-")
		if start-at-1 <= column {
			break
		}
		at = lineEnd(s.text, start)
		line := s.text[start:at]
		endsString := strings.Count(line, `"`)%2 != 0 && strings.HasSuffix(line, `"`) // the one that holds the YAML
		if endsString {
			at, line = at-1, line[:len(line)-1]
		}
		if _, value, ok := strings.Cut(line, keyEnd); ok {
			line = value
		}
		if open := at - len(line); keyEnd != "" && hasPrefixIn(line, `"'`) {
			s.add(open+1, min(at, closingQuote(s.text, open)), ByName)
		} else if !hasPrefixIn(line, "|>") {
			s.add(at-len(line), at, ByName)
		}
		if endsString {
			break
		}
	}
	return at
}
