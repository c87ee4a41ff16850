package logtext

import (
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

// noise matches the commands of CI runners, the records of loggers, and a comment's markup.
var noise = lazy.Delayed(`^(?:::[a-z-]+(?: [^:]*)?::|##\[|##vso\[|##teamcity\[|\[Pipeline\] |section_(?:start|end):|time=\S+ level=|` +
	`\[(?:TRACE|DEBUG|INFO|WARN)\]|(?:INFO|WARN|DEBU)\[\d+\]|` + "(?:```|~~~)\\w*$|" + `(?:</?[a-z]+(?: [^<>]*)?>\s*)+$|<details>|<summary>|[-─=_]{3,}$)`)

// IsNoise reports whether a trimmed line is plainly some other program's, wherever it stands.
func IsNoise(text string) bool { return noise.MatchString(text[:min(len(text), 512)]) }

// withoutLineNumbers drops the numbers that a log viewer puts on lines of their own when it is copied.
func withoutLineNumbers(lines []string) []string {
	const fewest = 3 // in a row, each one or two lines below the last
	numberAt := func(i int) int {
		if i >= len(lines) || lines[i] == "" || len(lines[i]) > 7 || strings.Trim(lines[i], "0123456789") != "" {
			return -1
		}
		n, _ := strconv.Atoi(lines[i])
		return n
	}
	kept, dropped := lines[:0], map[int]bool{}
	for i, line := range lines {
		if n := numberAt(i); n >= 0 && !dropped[i] {
			row := []int{i}
			for at := i + 1; at <= row[len(row)-1]+2; at++ {
				if numberAt(at) == n+len(row) {
					row = append(row, at)
				}
			}
			for _, at := range row {
				dropped[at] = len(row) >= fewest
			}
		}
		if !dropped[i] {
			kept = append(kept, line)
		}
	}
	return kept
}
