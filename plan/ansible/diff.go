package ansible

import (
	"math"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

var (
	diffHunkHeader = lazy.Delayed(`^@@ -[\d*]+(?:,([\d*]{1,9}))? \+[\d*]+(?:,([\d*]{1,9}))? @@`)
	// A field at the top of a module's own before and after, printed as JSON or YAML.
	diffField = lazy.Delayed(`^[-+ ] {0,4}"?(\w+)"?: ["']?([^{\[].*?)["']?,?\s*$`)
)

// diffReader collects the diffs that Ansible prints ahead of a host's result.
type diffReader struct {
	firstLine        int
	files            []diffedFile
	oldLeft, newLeft int  // lines still due in this hunk, which may look like anything
	openEnded        bool // the log masks the hunk's length
	cut              bool // an earlier hunk lacks some lines
}

type diffedFile struct {
	name        string // empty for a module's own before and after
	first, last int    // line numbers
}

// read reports whether line belongs to a diff, and if so gives it its role.
func (d *diffReader) read(line *model.Line, number int) bool {
	text := line.Text
	switch {
	case d.readHunkLine(line):
	case strings.HasPrefix(text, "--- before"):
		if d.firstLine == 0 {
			d.firstLine = number
		}
		line.Role, line.Unread = model.AttributeLine, unread.IsMasked(text) && !strings.HasPrefix(text, "--- before: ")
		d.files = append(d.files, diffedFile{name: diffedName(text), first: number})
	case len(d.files) == 0:
		return false
	case strings.HasPrefix(text, "+++ after"):
		line.Role = model.AttributeLine
		// For a template, "after" names a temporary file.
		if file := &d.files[len(d.files)-1]; file.name == "" {
			file.name = diffedName(text)
		}
	case strings.HasPrefix(text, `\ No newline`):
		line.Role = model.ValueLine
	default:
		m := diffHunkHeader.FindStringSubmatch(text)
		if m == nil {
			return false
		}
		d.cut, d.openEnded = d.isCut(), unread.IsMasked(m[1]+m[2])
		line.Role, d.oldLeft, d.newLeft = model.ValueLine, hunkLength(m[1]), hunkLength(m[2])
	}
	d.files[len(d.files)-1].last = number
	return true
}

// isCut reports whether a hunk has fewer lines than its header says.
func (d *diffReader) isCut() bool { return d.cut || !d.openEnded && d.oldLeft+d.newLeft > 0 }

func (d *diffReader) readHunkLine(line *model.Line) bool {
	switch text := line.Text; {
	case d.openEnded && (text == "" || lex.HasAnyPrefix(text, "--- before", "+++ after")):
		return false
	case d.oldLeft > 0 && strings.HasPrefix(text, "-"):
		line.Action = model.Delete
		d.oldLeft--
	case d.newLeft > 0 && strings.HasPrefix(text, "+"):
		line.Action = model.Create
		d.newLeft--
	case d.oldLeft > 0 && d.newLeft > 0 && (text == "" || text[0] == ' '):
		d.oldLeft--
		d.newLeft--
	default:
		return false
	}
	line.Role = model.ValueLine
	return true
}

func hunkLength(digits string) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	if unread.IsMasked(digits) {
		return math.MaxInt32
	}
	return 1
}

func diffedName(header string) string {
	_, name, _ := strings.Cut(header, ": ")
	name = strings.TrimSpace(name)
	if strings.HasSuffix(name, " (file attributes)") {
		return ""
	}
	return strings.TrimSuffix(name, " (content)")
}

// attributes turns the diffs into attributes, and marks their lines with their paths.
func (d *diffReader) attributes(lines []model.Line) []model.Attribute {
	var attributes []model.Attribute
	for _, file := range d.files {
		block := lines[file.first-1 : file.last]
		var fields []model.Attribute
		if file.name == "" {
			fields = diffedFields(block, file.first)
		}
		if fields == nil {
			fields = diffedContent(block, file)
		}
		attributes = append(attributes, fields...)
	}
	return attributes
}

// diffedContent makes one attribute of a file's removed and added lines.
func diffedContent(block []model.Line, file diffedFile) []model.Attribute {
	a := model.Attribute{Path: file.name, Line: file.first}
	if a.Path == "" {
		a.Path = "content"
	}
	var removed, added []string
	for i := range block {
		block[i].Path = a.Path
		switch block[i].Action {
		case model.Delete:
			removed = append(removed, block[i].Text[1:])
		case model.Create:
			added = append(added, block[i].Text[1:])
		}
	}
	if removed != nil {
		a.Before = model.Value{Kind: model.String, Text: strings.Join(removed, "\n")}
	}
	if added != nil {
		a.After = model.Value{Kind: model.String, Text: strings.Join(added, "\n")}
	}
	if removed == nil && added == nil {
		return nil
	}
	a.Action = diffedAction(a)
	return []model.Attribute{a}
}

// diffedFields makes an attribute of each changed field, as in "/srv/cache: state".
func diffedFields(block []model.Line, firstLine int) []model.Attribute {
	const longestSubject = 256
	var fields []model.Attribute
	var subject string
	at := map[string]int{}
	for i, line := range block {
		m := diffField.FindStringSubmatch(line.Text)
		switch {
		case line.Role != model.ValueLine:
		case m == nil:
			name, _, isField := strings.Cut(line.Text, ":")
			block[i].Unread = unread.IsMasked(name) && (isField || strings.Trim(name, "+-*[], ") != "") && !strings.HasPrefix(name, "@@")
		case line.Action == "":
			if m[1] == "path" && len(m[2]) <= longestSubject {
				subject = m[2] + ": "
			}
		default:
			n, ok := at[m[1]]
			if !ok {
				n, at[m[1]] = len(fields), len(fields)
				fields = append(fields, model.Attribute{Path: m[1], Line: firstLine + i})
			}
			if block[i].Path = m[1]; line.Action == model.Delete {
				fields[n].Before = model.Value{Kind: model.String, Text: m[2]}
			} else {
				fields[n].After = model.Value{Kind: model.String, Text: m[2]}
			}
		}
	}
	for i := range fields {
		fields[i].Path, fields[i].Action = subject+fields[i].Path, diffedAction(fields[i])
	}
	for i := range block {
		if block[i].Path != "" {
			block[i].Path = fields[at[block[i].Path]].Path
		}
	}
	return fields
}

func diffedAction(a model.Attribute) model.Action {
	switch {
	case a.Before == a.After:
		return model.NoOp // only a trailing comma or a line end moved
	case a.Before.Kind == model.Absent:
		return model.Create
	case a.After.Kind == model.Absent:
		return model.Delete
	}
	return model.Update
}
