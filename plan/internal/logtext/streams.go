package logtext

import (
	"encoding/json"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/halt"
)

// Stream is the output of one process in a log that may interleave several.
type Stream struct {
	Label string
	Lines []string
}

var (
	terragrunt    = lazy.Delayed(`^(?:STDOUT|STDERR|INFO|WARN|ERROR|DEBUG) +(?:\[([^\]]+)\] )?(?:(?:terraform|tofu)(?:\.exe)?:(?: |$))?`)
	terragruntKV  = lazy.Delayed(`^time=\S+ level=std(?:out|err) (?:prefix=\[?([^\s\]]+)\]? +)?(?:\S+=\S+ )*?msg=`)
	bracketedUnit = lazy.Delayed(`^\[([\w./\\:@~-][^\]"]*)\](?: (?:(?:terraform|tofu):(?: |$))?|$)`)
)

// Streams sorts lines by the unit that printed them, in order of first
// appearance, and removes each line's prefix.
func Streams(lines []string, stop halt.Signal) []Stream {
	var streams []Stream
	index := map[string]int{}
	outers := byHangingName(lines)
	if outers == nil {
		outers = byLearntPrefix(lines, stop)
	}
	for _, outer := range outers {
		for _, line := range outer.Lines {
			if stop.Given() {
				return nil
			}
			label, text := cutUnit(line)
			if label == "" {
				label = outer.Label
			}
			i, ok := index[label]
			if !ok {
				i, index[label] = len(streams), len(streams)
				streams = append(streams, Stream{Label: label})
				if i == 0 { // most logs have no other
					streams[0].Lines = make([]string, 0, len(outer.Lines))
				}
			}
			for part := range strings.SplitSeq(text, "\n") {
				streams[i].Lines = append(streams[i].Lines, part)
			}
		}
	}
	for _, s := range streams {
		dedent(s.Lines, stop)
	}
	return streams
}

// cutUnit takes off any of Terragrunt's prefixes.
func cutUnit(line string) (unit, text string) {
	if line == "" || line[0] == ' ' {
		return "", line
	}
	head := line[:min(len(line), 512)]
	if line[0] == '{' && strings.Contains(head, `"level":"std`) {
		var entry struct {
			Prefix, Msg string
			Dir         string `json:"working-dir"`
		}
		if json.Unmarshal([]byte(line), &entry) == nil {
			return entry.Prefix + entry.Dir, strings.Join(Lines(entry.Msg, nil), "\n")
		}
	}
	if line[0] == '{' {
		return "", line
	}
	for _, prefix := range []lazy.Regexp{terragrunt, terragruntKV, bracketedUnit} {
		if m := prefix.FindStringSubmatch(head); m != nil {
			return m[1], line[len(m[0]):]
		}
	}
	return "", line
}
