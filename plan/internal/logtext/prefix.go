package logtext

import (
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/halt"
)

// A landmark is a line whose own indentation is known, so that whatever
// stands before it was added by something else.
var landmark = lazy.Delayed(`(?:Terraform|OpenTofu) (?:will perform the following actions:|used the selected providers)|` +
	`Plan: \d+ to |No changes\. [IY]|Changes to Outputs:|Note: Objects have changed|(?:  )?# \S+\.\S.* (?:will be|must be|has moved) `)

// maxPrefixes bounds the work of trying each learnt prefix on each line.
const maxPrefixes = 64

// WithoutPrefix removes a prefix, whose numbers may vary, from the lines that have it.
func WithoutPrefix(lines []string, prefix string) []string {
	bare := make([]string, len(lines))
	for i, line := range lines {
		if rest, ok := cutLike(line, prefix); ok {
			line = rest
		}
		bare[i] = line
	}
	return bare
}

// findLandmark returns where a landmark starts, or -1. One inside a quoted string is none.
func findLandmark(line string) int {
	for _, clue := range []string{"# ", "Plan: ", "Terraform ", "OpenTofu ", "No changes. ", "Changes to ", "have changed"} {
		if head := line[:min(len(line), 512)]; strings.Contains(head, clue) {
			if at := landmark.FindStringIndex(head); at != nil && !endsInQuotes(head[:at[0]]) {
				return at[0]
			}
			break
		}
	}
	return -1
}

func endsInQuotes(text string) bool {
	return (strings.Count(text, `"`)-strings.Count(text, `\"`))%2 != 0
}

// byLearntPrefix deals with prefixes that have no rule of their own, such as a
// quoted reply's or Docker's, by seeing what stands before the landmarks.
func byLearntPrefix(lines []string, stop halt.Signal) []Stream {
	prefixes := learnPrefixes(lines, stop)
	if len(prefixes) == 0 {
		return []Stream{{Lines: lines}}
	}
	prefixes = withOtherServices(prefixes, lines)
	streams := make([]Stream, len(prefixes)+1)
	for _, line := range lines {
		owner := 0
		for i, prefix := range prefixes {
			if rest, ok := cutLike(line, prefix); ok {
				owner, line = i+1, rest
				break
			}
		}
		streams[owner].Lines = append(streams[owner].Lines, line)
	}
	if len(prefixes) > 1 {
		for i, prefix := range prefixes {
			streams[i+1].Label = strings.Trim(prefix, " \t|:>")
		}
	}
	return streams
}

var servicePrefix = lazy.Delayed(`^[\w.-]+ +\| `)

// withOtherServices adds the Docker Compose services that fail before they print a landmark.
func withOtherServices(prefixes, lines []string) []string {
	if servicePrefix.FindString(prefixes[0]) != prefixes[0] {
		return prefixes
	}
	for _, line := range lines {
		prefix := servicePrefix.FindString(line)
		if prefix != "" && len(prefixes) < maxPrefixes && startOrFailure.MatchString(line[len(prefix):]) && !hasAnyOf(line, prefixes) {
			prefixes = append(prefixes, prefix)
		}
	}
	return prefixes
}

func hasAnyOf(line string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { _, ok := cutLike(line, p); return ok })
}

func learnPrefixes(lines []string, stop halt.Signal) (prefixes []string) {
	for i, line := range lines {
		if stop.Given() {
			return nil
		}
		at := findLandmark(line)
		if at < 0 {
			continue
		}
		prefix := line[:at]
		_, unknown := cutUnit(prefix)
		if strings.Trim(unknown, " \t#*`+-!~@") == "" {
			if len(prefixes) == 0 {
				return nil
			}
			continue
		}
		if !hasAnyOf(line, prefixes) && len(prefixes) < maxPrefixes && repeats(lines, i, prefix) {
			prefixes = append(prefixes, prefix)
		}
	}
	return prefixes
}

// repeats reports whether a line near line i has the prefix too.
func repeats(lines []string, i int, prefix string) bool {
	const near = 8
	for j := max(0, i-near); j < min(len(lines), i+near); j++ {
		if _, ok := cutLike(lines[j], prefix); ok && j != i {
			return true
		}
	}
	return false
}

// cutLike cuts a prefix whose numbers may differ from line to line, and whose
// closing spaces an empty line may have lost.
func cutLike(line, prefix string) (string, bool) {
	for prefix != "" {
		switch {
		case line == "":
			return "", strings.TrimSpace(prefix) == ""
		case isDigit(line[0]) && isDigit(prefix[0]):
			line, prefix = afterDigits(line), afterDigits(prefix)
		case isPaddedNumber(prefix) && isPaddedNumber(line):
			line, prefix = strings.TrimLeft(line, " "), strings.TrimLeft(prefix, " ")
		case line[0] == prefix[0]:
			line, prefix = line[1:], prefix[1:]
		default:
			return "", false
		}
	}
	return line, true
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isPaddedNumber(s string) bool {
	const widest = 10
	s = s[:min(len(s), widest)]
	number := strings.TrimLeft(s, " ")
	return number != "" && len(number) < len(s) && isDigit(number[0])
}

func afterDigits(s string) string {
	for s != "" && isDigit(s[0]) {
		s = s[1:]
	}
	return s
}

// dedent removes the margin that the first landmark shows a paste to have.
func dedent(lines []string, stop halt.Signal) {
	for _, line := range lines {
		if stop.Given() {
			return
		}
		at := findLandmark(line)
		if at < 0 {
			continue
		}
		if margin := line[:at]; margin != "" && strings.TrimSpace(margin) == "" {
			for i := range lines {
				lines[i] = strings.TrimPrefix(lines[i], margin)
			}
		}
		return
	}
}
