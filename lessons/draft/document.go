package draft

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/goccy/go-yaml"

	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/grader"
)

// document is a YAML mapping that keeps its order.
type document yaml.MapSlice

// documentOf is the keys of a struct that are set.
func documentOf(spec any) (d document) {
	for key, field := range contentfile.Keys(reflect.Indirect(reflect.ValueOf(spec))) {
		if !field.IsZero() {
			d.set(key, valueOf(field))
		}
	}
	return d
}

func valueOf(field reflect.Value) any {
	switch field.Kind() {
	case reflect.Pointer:
		return valueOf(field.Elem())
	case reflect.Struct:
		return documentOf(field.Interface())
	case reflect.Slice:
		var list []any
		for _, item := range field.Seq2() {
			list = append(list, valueOf(item))
		}
		return list
	case reflect.String:
		return field.String()
	}
	return field.Interface()
}

// fileOf writes an exercise. What helps with an answer follows what marks it.
func fileOf(exercise grader.Spec) []byte {
	d := documentOf(exercise)
	for _, key := range []string{"hints", "model", "debrief", "samples"} {
		value := d.get(key)
		d.set(key, nil)
		d.set(key, value)
	}
	return d.bytes()
}

func parseDocument(text []byte) (document, error) {
	var parsed yaml.MapSlice
	err := contentfile.Decode(text, &parsed)
	return document(parsed), err
}

func asDocument(value any) document {
	if d, ok := value.(document); ok {
		return d
	}
	parsed, _ := value.(yaml.MapSlice)
	return document(parsed)
}

func keyOf(item yaml.MapItem) string {
	key, _ := item.Key.(string) // the decoder keeps every key as text
	return key
}

func (d document) index(key string) int {
	return slices.IndexFunc(d, func(item yaml.MapItem) bool { return keyOf(item) == key })
}

func (d document) get(key string) any {
	if i := d.index(key); i >= 0 {
		return d[i].Value
	}
	return nil
}

func (d document) text(key string) string {
	if value := d.get(key); value != nil {
		return fmt.Sprint(value)
	}
	return ""
}

func (d document) list(key string) []any {
	list, _ := d.get(key).([]any)
	return list
}

func (d document) texts(key string) (texts []string) {
	for _, item := range d.list(key) {
		if item != nil {
			texts = append(texts, fmt.Sprint(item))
		}
	}
	return texts
}

func isEmpty(value any) bool {
	switch v := value.(type) {
	case document, yaml.MapSlice:
		return !slices.ContainsFunc(asDocument(v), func(item yaml.MapItem) bool { return !isEmpty(item.Value) })
	case []any:
		return len(v) == 0
	}
	return value == nil || value == "" || value == 0 || value == uint64(0)
}

// set gives a key its value, or removes it if that is empty.
func (d *document) set(key string, value any) {
	if _, ok := value.([]string); ok {
		value = valueOf(reflect.ValueOf(value))
	}
	switch i, empty := d.index(key), isEmpty(value); {
	case i >= 0 && empty:
		*d = slices.Delete(*d, i, i+1)
	case i >= 0:
		(*d)[i].Value = value
	case !empty:
		*d = append(*d, yaml.MapItem{Key: key, Value: value})
	}
}

// bytes is the document as YAML. The library's encoder leaves some text bare
// that then reads as something else, and a plan may hold any text.
func (d document) bytes() []byte {
	return []byte(strings.TrimPrefix(spell(d, ""), "\n") + "\n")
}

// spell gives what follows a key's colon or a list's dash, for a value whose own lines are indented so.
func spell(value any, indent string) string {
	var out strings.Builder
	switch v := value.(type) {
	case nil:
		return "" // null would be read as text
	case string:
		return " " + spellText(v, indent)
	case document, yaml.MapSlice:
		for _, item := range asDocument(v) {
			out.WriteString("\n" + indent + spellLine(keyOf(item)) + ":" + spell(item.Value, indent+"  "))
		}
		if out.Len() == 0 {
			return " {}"
		}
	case []any:
		for _, item := range v {
			out.WriteString("\n" + indent + "- " + strings.TrimLeft(spell(item, indent+"  "), "\n "))
		}
		if out.Len() == 0 {
			return " []"
		}
	default:
		return fmt.Sprint(" ", v)
	}
	return out.String()
}

var plainText = lazy.Delayed(`^\pL([\pL\pN _./,()?'’-]*[\pL\pN.)?])?$`)

func spellLine(text string) string {
	if plainText.MatchString(text) && !slices.Contains([]string{"true", "false", "null", "yes", "no", "on", "off", "y", "n"}, strings.ToLower(text)) {
		return text
	}
	return strconv.Quote(text) // Go's escapes are all YAML's too
}

func spellText(text, indent string) string {
	unprintable := func(r rune) bool { return r != '\n' && !strconv.IsPrint(r) }
	if !strings.Contains(text, "\n") || text != strings.TrimSpace(text) || strings.Contains(text, " \n") || strings.ContainsFunc(text, unprintable) {
		return spellLine(text)
	}
	var block strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		block.WriteString(strings.TrimRight("\n"+indent+line, " "))
	}
	return "|-" + block.String()
}
