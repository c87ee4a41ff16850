// Package logtext recovers what a tool printed from the log, terminal or
// comment that it was copied out of.
package logtext

import (
	"html"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/charmbracelet/x/ansi"

	"github.com/planschool/planschool/plan/internal/halt"
)

const (
	date  = `(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/.](?:\d\d?|[A-Z][a-z]{2})[-/.]\d{4}|[A-Z][a-z]{2}, \d\d? [A-Z][a-z]{2} \d{4})`
	clock = `\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: ?(?:Z|UTC|GMT|[AP]M)|[-+]\d\d:?\d\d)?`
	stamp = `(?:` + date + `[T ])?` + clock
)

var (
	// A timestamp may follow the job and step of `gh run view --log`, and may
	// come before GitLab's stream number or TeamCity's step.
	timestamp = lazy.Delayed(`^` + stamp + ` \d\d[OE]\+|^(?:[^\t]+\t[^\t]+\t)?\x{FEFF}?(?:\[` + stamp + `\](?:[ iWE]?:\t(?: *\[Step \d+/\d+\])?)?|` +
		stamp + `(?: \d\d[OE])?)(?:[ \t]|$)`)
	// Colour codes whose escape character was dropped or spelled out on the way.
	brokenColour = lazy.Delayed(`(?:\^\[|ESC|#033|[←␛?\x{FFFD}]|\\(?:e|033|x1[bB]|u001[bB]))?\[\d{1,2}(?:;\d{1,3})*m`)
	// Buildkite's hidden timestamps end in a way that terminals don't accept.
	buildkiteStamp = lazy.Delayed("\x1b_bk;t=\\d+\a")
)

// Lines splits text into lines without colour codes, timestamps or carriage returns.
func Lines(text string, stop halt.Signal) []string {
	for _, ending := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	text = withPlainQuotes(strings.ReplaceAll(text, "\u00a0", " "))
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if strings.Contains(text, "Continued in next comment") {
		lines = joinComments(lines)
	}
	lines = withoutLineNumbers(lines)
	broken := strings.Count(text, "[0m") > strings.Count(text, "\x1b[0m") && strings.Contains(text, "[1m")
	var timestamps stamps
	for i, line := range lines {
		if stop.Given() {
			return nil
		}
		if strings.Contains(line, "\x1b") {
			line = ansi.Strip(buildkiteStamp.ReplaceAllString(line, ""))
		} else if broken && strings.Contains(line, "[") {
			line = brokenColour.ReplaceAllString(line, "")
		}
		lines[i] = timestamps.cut(strings.TrimPrefix(line, "\ufeff"))
	}
	return lines
}

// withPlainQuotes undoes a web page's escapes or a word processor's quotation
// marks, where a resource's opening line shows that the whole text has them.
func withPlainQuotes(text string) string {
	switch {
	case strings.Contains(text, `resource "`):
	case strings.Contains(text, "resource &quot;"), strings.Contains(text, "resource &#34;"):
		return html.UnescapeString(text)
	case strings.Contains(text, "resource “"):
		return strings.NewReplacer("“", `"`, "”", `"`).Replace(text)
	}
	return text
}

// stamps removes timestamps. Nearly every line's is spelt like the last one's,
// which is far quicker to see than a pattern.
type stamps struct{ last string }

// cut removes up to two: the CI system's, and Terragrunt's inside it.
func (s *stamps) cut(line string) string {
	if rest, ok := cutLike(line, s.last); ok && strings.HasPrefix(rest, " ") && strings.HasSuffix(s.last, " ") {
		return rest
	}
	rest := line
	for range 2 {
		head := rest[:min(len(rest), 256)]
		if strings.HasPrefix(rest, " ") || strings.Count(head, ":") < 2 || head[0] == '{' && !strings.Contains(head, "\t") {
			break
		}
		rest = rest[len(timestamp.FindString(head)):]
	}
	if len(rest) < len(line) {
		s.last = line[:len(line)-len(rest)]
	}
	return rest
}
