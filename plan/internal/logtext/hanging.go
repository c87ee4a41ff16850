package logtext

import (
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
)

// cdktf puts a stack's name before the first line of each piece of output, and indents the rest to match:
//
//	books  Terraform used the selected providers to generate the following execution
//	       plan. Resource actions are indicated with the following symbols:

var (
	hangingName = lazy.Delayed(`^([A-Za-z][\w.-]*)  `)
	// A stack that fails may print no landmark, but these start at the margin too.
	startOrFailure = lazy.Delayed(`^(?:╷|│ Error: |Error: |Planning failed\.|Initializing the backend)`)
)

func nameOf(line string) string {
	if at := strings.IndexByte(line, ' '); at <= 0 || !strings.HasPrefix(line[at:], "  ") {
		return ""
	}
	switch name := strings.TrimSpace(hangingName.FindString(line)); name {
	case "INFO", "WARN", "ERROR", "DEBUG", "TRACE": // a logger's padded level
		return ""
	default:
		return name
	}
}

// byHangingName sorts a log's lines by stack. It is nil for a log of any other kind.
func byHangingName(lines []string) []Stream {
	if margin := lex.Margin(lines); margin > 0 {
		lines = WithoutPrefix(lines, strings.Repeat(" ", margin))
	}
	widths := hangingWidths(lines)
	if len(widths) == 0 {
		return nil
	}
	streams, index := []Stream{{}}, map[string]int{}
	owner := 0
	for _, line := range lines {
		if name := nameOf(line); widths[name] > 0 {
			if index[name] == 0 {
				index[name], streams = len(streams), append(streams, Stream{Label: name})
			}
			owner, line = index[name], strings.Repeat(" ", len(name))+line[len(name):]
		} else if strings.TrimSpace(line) != "" && lex.Indent(line) < widths[streams[owner].Label] {
			// Another program's line, or the rest of a wrapped one: the stack's reader must see it to tell.
			streams[owner].Lines = append(streams[owner].Lines, line)
			continue
		}
		streams[owner].Lines = append(streams[owner].Lines, line[min(lex.Indent(line), widths[streams[owner].Label]):])
	}
	return streams
}

// hangingWidths learns the column at which each stack's output starts.
func hangingWidths(lines []string) map[string]int {
	widths := map[string]int{}
	name, column := "", 0
	for _, line := range lines {
		if lex.Indent(line) == 0 && line != "" {
			if name = nameOf(line); name != "" {
				line = strings.Repeat(" ", len(name)) + line[len(name):]
				column = lex.Indent(line)
			}
		}
		if name == "" || widths[name] > 0 {
			continue
		}
		at := findLandmark(line)
		if indent := lex.Indent(line); at < 0 && indent == column && startOrFailure.MatchString(line[indent:]) {
			at = indent
		}
		if at >= len(name)+2 && at <= min(column, lex.Indent(line)) {
			widths[name] = at
		}
	}
	return widths
}
