package logtext

import (
	"iter"
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

// A plan that is too long for one comment is cut at a number of bytes, so most often inside a line.

var (
	continuation = lazy.Delayed(`Continued (?:\w+ output )?from (?:the )?previous comment`)
	wrapping     = lazy.Delayed(`^(?:</?(?:details|summary|br)/?>|Show Output|[>▶▼\s]|\[!WARNING\])*$`)
	lineStart    = lazy.Delayed(`^(?: {2,}[^ =]|(?:[-+~!#]|-/\+|\+/-) +[^ =]|Plan: |` + stamp + ` )`)
)

// joinComments removes the seams between the comments of a plan that was split.
func joinComments(lines []string) []string {
	const mostBetween = 60 // lines of the page around the comments
	var joined []string
	for i := 0; i < len(lines); i++ {
		next := -1
		if strings.Contains(lines[i], "Continued in next comment") {
			next = slices.IndexFunc(lines[i:min(len(lines), i+mostBetween)], continuation.MatchString)
		}
		if next < 0 {
			joined = append(joined, lines[i])
			continue
		}
		joined = joined[:len(joined)-wrappingLength(slices.Backward(joined))]
		i += next + 1
		i += wrappingLength(slices.All(lines[i:]))
		if last := len(joined) - 1; last >= 0 && i < len(lines) && isCutInside(joined[last], lines[i]) {
			joined[last] += lines[i]
		} else {
			i--
		}
	}
	return joined
}

// wrappingLength counts the lines of markup between a seam and the plan, which starts beyond a code fence.
func wrappingLength(lines iter.Seq2[int, string]) (n int) {
	for _, line := range lines {
		if strings.HasPrefix(line, "```") {
			return n + 1
		}
		if !wrapping.MatchString(line) {
			break
		}
		n++
	}
	return n
}

// isCutInside reports whether two lines are halves of one. Some programs cut only between lines.
func isCutInside(head, tail string) bool {
	if len(head) > longestJoined {
		return false
	}
	text := strings.TrimSpace(head)
	return strings.Trim(text, "+-~!/<=") == "" || endsInQuotes(text) || strings.HasSuffix(text, "=") || strings.HasSuffix(head, " ") || !lineStart.MatchString(tail)
}

// longestJoined bounds the copying of a line that spans many comments.
const longestJoined = 1 << 18
