// Package codediff finds the secrets in a unified diff of HCL, JSON and YAML.
// A hunk is a fragment that no parser accepts, so each side is read into a loose outline.
package codediff

import (
	"path"
	"slices"
	"sort"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

// line is a line of code without its diff's symbol, and its offset in the diff.
type line struct {
	text string
	at   int
}

func (l line) from(column int) line { return line{l.text[column:], l.at + column} }

func (l line) indent() int { return len(l.text) - len(strings.TrimLeft(l.text, " \t")) }

func (l line) trimmed() line { return line{strings.TrimSpace(l.text), l.at + l.indent()} }

// hunk is a stretch of one file, before and after.
type hunk struct {
	file    string
	at      int  // in the diff
	heading line // the block that git says it is in
	first   int  // its first line's number in the old file; 0 if that is not given
	sides   [2][]line
}

var (
	opening    = lazy.Delayed(`\A\s*(?:diff |--- \S.*\n\+\+\+ |@@ -\d|Index: |From [0-9a-f]{40} )`)
	hunkHeader = lazy.Delayed(`^(@@+)(?: -(\d+)[^@]*@@+| @@|$) ?`)
)

// Is reports whether text starts as a diff does.
func Is(text string) bool { return opening.MatchString(text[:min(len(text), 4096)]) }

// split takes no notice of the counts in hunk headers, which editing by hand leaves wrong.
func split(diff string) []*hunk {
	hunks, symbols := []*hunk{{}}, 1
	for at := 0; at < len(diff); {
		text, rest, _ := strings.Cut(diff[at:], "\n")
		l, h := line{strings.TrimSuffix(text, "\r"), at}, hunks[len(hunks)-1]
		at += len(text) + 1
		if strings.HasPrefix(text, "--- ") && strings.HasPrefix(rest, "+++ ") {
			second, _, _ := strings.Cut(rest, "\n")
			name := fileName(second)
			if name == "/dev/null" {
				name = fileName(text)
			}
			hunks, at = append(hunks, &hunk{file: name, at: l.at}), at+len(second)+1
		} else if strings.HasPrefix(text, "diff ") {
			hunks = append(hunks, &hunk{file: strings.Trim(l.text[strings.LastIndexByte(l.text, ' ')+1:], `"`), at: l.at})
		} else if m := hunkHeader.FindStringSubmatch(l.text); m != nil {
			first, _ := strconv.Atoi(m[2])
			hunks, symbols = append(hunks, &hunk{file: h.file, at: l.at, heading: l.from(len(m[0])), first: first}), len(m[1])-1
		} else if !strings.HasPrefix(text, `\ `) {
			h.add(l, symbols)
		}
	}
	return slices.DeleteFunc(hunks, func(h *hunk) bool { return h.sides[0] == nil && h.sides[1] == nil })
}

func fileName(header string) string {
	name, _, _ := strings.Cut(header[len("+++ "):], "\t")
	return strings.Trim(name, "\" \r")
}

// add files a line under its sides. A merge's diff has a column of symbols for each parent.
func (h *hunk) add(l line, columns int) {
	symbols := l.text[:min(columns, len(l.text))]
	if strings.Trim(symbols, " +-") != "" { // an editor took the space off a line of context
		symbols = ""
	}
	for side, absent := range []string{"+", "-"} {
		if !strings.Contains(symbols, absent) {
			h.sides[side] = append(h.sides[side], l.from(len(symbols)))
		}
	}
}

type language int

const (
	hcl language = iota
	json
	yaml
)

var hclLine = lazy.Delayed(`^\s*(?:"?[\w.-]+"?\s+=\s|[\w-]+(?: "[^"]*")* \{$|"[^"]+":\s)`)

// language goes by the file's name, and in a diff without one by its lines.
func (h *hunk) language() (lang language, named bool) {
	name := strings.ToLower(path.Base(h.file))
	for _, part := range slices.Backward(strings.Split(name, ".")[1:]) { // as in values.yaml.j2
		switch part {
		case "tf", "tofu", "tfvars", "hcl", "tfbackend":
			return hcl, true
		case "json":
			return json, true
		case "yaml", "yml":
			return yaml, true
		}
	}
	if slices.ContainsFunc(slices.Concat(h.sides[:]...), func(l line) bool { return hclLine.MatchString(l.text) }) {
		return hcl, false
	}
	return yaml, false
}

// joined is lines as one text, with a way back from its offsets to the diff's.
type joined struct {
	text   []byte
	lines  []line
	starts []int
}

func join(lines []line) joined {
	j := joined{lines: lines}
	for _, l := range lines {
		j.starts, j.text = append(j.starts, len(j.text)), append(append(j.text, l.text...), '\n')
	}
	return j
}

// pieces gives the part of each line that lies between two offsets.
func (j joined) pieces(start, end int) (found []line) {
	for i := sort.SearchInts(j.starts, start+1) - 1; i < len(j.lines) && j.starts[i] < end; i++ {
		l := j.lines[i]
		l.text = l.text[:min(len(l.text), end-j.starts[i])]
		found = append(found, l.from(min(len(l.text), max(0, start-j.starts[i]))).trimmed())
	}
	return found
}

// blank overwrites a piece of one of the lines with the stars that stand for no secret.
func (j joined) blank(piece line) {
	if i := sort.Search(len(j.lines), func(i int) bool { return j.lines[i].at > piece.at }) - 1; i >= 0 {
		copy(j.text[j.starts[i]+piece.at-j.lines[i].at:], strings.Repeat("*", len(piece.text)))
	}
}
