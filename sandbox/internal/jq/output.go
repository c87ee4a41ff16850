package jq

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/itchyny/gojq"

	"github.com/planschool/planschool/sandbox/internal/wire"
)

// printer shows results. It holds back those that may be rows of one table:
// lines from @tsv, or flat objects with the same keys.
type printer struct {
	out  *wire.Writer
	code string

	lines   [][]string
	objects []any
	held    int // bytes
}

func (p *printer) print(result any) error {
	line, isString := result.(string)
	object, isObject := result.(map[string]any)
	switch {
	case isString && strings.Contains(line, "\t") && !strings.Contains(line, "\n"):
		if p.objects != nil {
			if err := p.flush(); err != nil {
				return err
			}
		}
		p.lines = append(p.lines, strings.Split(line, "\t"))
	case isObject && isFlat(object):
		if p.lines != nil || p.objects != nil && !sameKeys(p.objects[0].(map[string]any), object) {
			if err := p.flush(); err != nil {
				return err
			}
		}
		p.objects = append(p.objects, object)
	default:
		return cmp.Or(p.flush(), p.show(result))
	}
	if p.held += len(cell(result)); p.held > wire.MaxOutput {
		return p.flush()
	}
	return nil
}

func (p *printer) debug(value any) {
	// Should this pass the cap, the next result reports it.
	_ = cmp.Or(p.flush(), p.out.Text(cell([]any{"DEBUG:", value})+"\n"))
}

func (p *printer) flush() error {
	lines, objects := p.lines, p.objects
	p.lines, p.objects, p.held = nil, nil, 0
	switch {
	case lines != nil:
		return p.showLines(lines)
	case len(objects) == 1:
		return p.show(objects[0])
	case objects != nil:
		return p.show(objects)
	}
	return nil
}

func (p *printer) show(result any) error {
	if columns, rows := p.records(result); columns != nil {
		return p.out.Table(columns, rows)
	}
	text := cell(result)
	if _, isString := result.(string); !isString && len(text) <= 2*wire.MaxOutput {
		var indented bytes.Buffer
		if json.Indent(&indented, []byte(text), "", "  ") == nil {
			text = indented.String()
		}
	}
	return p.out.Text(text + "\n")
}

// showLines takes the first line for a heading if the program spells it out.
// Since the program runs once for each document, the heading may come again.
func (p *printer) showLines(lines [][]string) error {
	var columns []string
	if !slices.ContainsFunc(lines[0], func(name string) bool { return !strings.Contains(p.code, strconv.Quote(name)) }) {
		columns = lines[0]
		lines = slices.DeleteFunc(lines, func(line []string) bool { return slices.Equal(line, columns) })
	}
	for _, line := range lines {
		for len(columns) < len(line) {
			columns = append(columns, strconv.Itoa(len(columns)+1))
		}
	}
	unescape := strings.NewReplacer(`\\`, `\`, `\t`, "\t", `\n`, "\n", `\r`, "\r")
	for i, line := range lines {
		lines[i] = make([]string, len(columns))
		for j, field := range line {
			lines[i][j] = unescape.Replace(field)
		}
	}
	return p.out.Table(columns, lines)
}

// records reads an array of objects, or an object of objects, as a table.
func (p *printer) records(result any) (columns []string, rows [][]string) {
	items, _ := result.([]any)
	var labels []string
	if object, ok := result.(map[string]any); ok {
		labels = slices.Sorted(maps.Keys(object))
		for _, label := range labels {
			items = append(items, object[label])
		}
	}
	keys := map[string]bool{}
	for _, item := range items {
		object, ok := item.(map[string]any)
		if !ok {
			return nil, nil
		}
		for key := range object {
			keys[key] = true
		}
	}
	if len(keys) == 0 {
		return nil, nil
	}
	columns = p.inWrittenOrder(keys)
	// Every cell costs a byte of output, so rows past this would not be shown.
	for i, item := range items[:min(len(items), wire.MaxOutput/len(columns)+1)] {
		var row []string
		if labels != nil {
			row = append(row, labels[i])
		}
		for _, key := range columns {
			text := ""
			if value, ok := item.(map[string]any)[key]; ok {
				text = cell(value)
			}
			row = append(row, text)
		}
		rows = append(rows, row)
	}
	if labels != nil {
		columns = slices.Insert(columns, 0, "key")
	}
	return columns, rows
}

var objectKey = lazy.Delayed(`[{,]\s*["$]?([\pL_][\pL\d_ -]*)`)

// inWrittenOrder sorts keys as the program's objects list them, since gojq forgets their order.
func (p *printer) inWrittenOrder(keys map[string]bool) []string {
	position := map[string]int{}
	for i, match := range objectKey.FindAllStringSubmatch(p.code, -1) {
		position[strings.TrimSpace(match[1])] = i + 1
	}
	return slices.SortedFunc(maps.Keys(keys), func(a, b string) int {
		return cmp.Or(cmp.Compare(position[a], position[b]), strings.Compare(a, b))
	})
}

func cell(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	text, _ := gojq.Marshal(value) // fails for no value that jq makes
	return string(text)
}

// isFlat reports whether an object would fit a row: it has a few values, and no object among them.
func isFlat(object map[string]any) bool {
	const maxColumns = 12
	isObject := func(value any) bool { return gojq.TypeOf(value) == "object" }
	for _, value := range object {
		if items, _ := value.([]any); isObject(value) || slices.ContainsFunc(items, isObject) {
			return false
		}
	}
	return len(object) > 0 && len(object) <= maxColumns
}

func sameKeys(a, b map[string]any) bool {
	return maps.EqualFunc(a, b, func(any, any) bool { return true })
}
