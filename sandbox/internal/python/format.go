package python

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	lazy "go.podman.io/storage/pkg/regexp"

	"go.starlark.net/starlark"

	"github.com/planschool/planschool/sandbox/internal/wire"
)

var (
	specPattern    = lazy.Delayed(`^(?:(.)?([<>^=]))?([-+ ])?(0)?(\d*)([,_])?(?:\.(\d{1,3}))?([sdxXobfFeEgG%])?$`)
	fieldPattern   = lazy.Delayed(`\{\{|\}\}|\{([^{}!:]*)(?:!([rs]))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]`)
	percentPattern = lazy.Delayed(`%(?:\(([^)]*)\))?([-+ 0]*)(\d*)(\.\d+)?(.?)`)
)

// spec is the layout part of one of Python's format specifications.
type spec struct {
	fill  string
	align byte
	width int
}

func (s spec) pad(text string) (string, error) {
	gap := max(s.width-utf8.RuneCountInString(text), 0)
	if gap > wire.MaxOutput {
		return "", fmt.Errorf("a width of %d is more than can be shown", s.width)
	}
	switch s.align {
	case '<':
		return text + strings.Repeat(s.fill, gap), nil
	case '^':
		return strings.Repeat(s.fill, gap/2) + text + strings.Repeat(s.fill, gap-gap/2), nil
	case '=':
		digits := strings.TrimLeft(text, "+-")
		return text[:len(text)-len(digits)] + strings.Repeat(s.fill, gap) + digits, nil
	}
	return strings.Repeat(s.fill, gap) + text, nil
}

// formatValue is Python's format(value, specification).
func formatValue(value starlark.Value, specification string) (string, error) {
	parts := specPattern.FindStringSubmatch(specification)
	if parts == nil {
		return "", &wire.Failure{Message: fmt.Sprintf("`%s` is not a format that works here.", specification),
			Advice: "Formats such as `{:<20}`, `{:>5}`, `{:,}` and `{:.1f}` do."}
	}
	fill, align, sign, zero, width, separator, precision, verb := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7], parts[8]
	text, usualAlign := str(value), "<"
	if _, numeric := starlark.AsFloat(value); numeric && verb != "s" || verb != "" && verb != "s" {
		var err error
		if text, err = formatNumber(number(value), precision, verb); err != nil {
			return "", err
		}
		if text = group(text, separator); sign != "-" && text[0] != '-' {
			text = sign + text
		}
		if usualAlign = ">"; zero != "" {
			usualAlign = "="
		}
	} else if limit, err := strconv.Atoi(precision); err == nil {
		text = fmt.Sprintf("%.*s", limit, text)
	}
	layout := spec{fill: cmp.Or(fill, zero, " "), align: cmp.Or(align, usualAlign)[0]}
	layout.width, _ = strconv.Atoi(width) // none is 0, and too many digits are the largest int
	return layout.pad(text)
}

func formatNumber(value starlark.Value, precision, verb string) (string, error) {
	x, numeric := starlark.AsFloat(value)
	whole, isWhole := value.(starlark.Int)
	digits, _ := strconv.Atoi(cmp.Or(precision, "6"))
	switch {
	case verb == "" && precision == "":
		return value.String(), nil
	case !numeric, !isWhole && verb != "" && strings.Contains("dxXob", verb):
		return "", fmt.Errorf("the format `%s` does not suit a %s", verb, value.Type())
	case verb == "%":
		return fmt.Sprintf("%.*f%%", digits, 100*x), nil
	case verb != "" && strings.Contains("dxXob", verb):
		return fmt.Sprintf("%"+verb, whole.BigInt()), nil
	}
	return fmt.Sprintf("%.*"+cmp.Or(verb, "g"), digits, x), nil
}

// group puts a separator between thousands.
func group(number, separator string) string {
	start := len(number) - len(strings.TrimPrefix(number, "-"))
	end := len(number) - len(strings.TrimLeft(number[start:], "0123456789"))
	for i := end - 3; i > start && separator != ""; i -= 3 {
		number = number[:i] + separator + number[i:]
	}
	return number
}

func formatBuiltin(c call) (starlark.Value, error) {
	var value starlark.Value
	var specification string
	if err := c.unpack("value", &value, "format_spec?", &specification); err != nil {
		return nil, err
	}
	text, err := formatValue(value, specification)
	return starlark.String(text), err
}

// substitute replaces each match, given as its groups, until the first error.
func substitute(pattern lazy.Regexp, template string, replace func(groups []string) (string, error)) (_ starlark.String, err error) {
	text := pattern.ReplaceAllStringFunc(template, func(match string) (replacement string) {
		if err == nil {
			replacement, err = replace(pattern.FindStringSubmatch(match))
		}
		return replacement
	})
	return starlark.String(text), err
}

// formatFields is Python's str.format.
func formatFields(template string, c call) (starlark.Value, error) {
	next := 0
	argument := func(name string) starlark.Value {
		if name == "" {
			name, next = strconv.Itoa(next), next+1
		}
		if i, err := strconv.Atoi(name); err == nil && 0 <= i && i < len(c.args) {
			return c.args[i]
		}
		for _, keyword := range c.kwargs {
			if keyword[0] == starlark.String(name) {
				return keyword[1]
			}
		}
		return nil
	}
	var field func(groups []string) (string, error)
	field = func(groups []string) (string, error) {
		switch groups[0] {
		case "{{", "}}":
			return groups[0][:1], nil
		case "{", "}":
			return "", errors.New("the format has a brace with no partner; write `{{` or `}}` for a plain one")
		}
		value := argument(groups[1])
		if value == nil {
			return "", &wire.Failure{Message: fmt.Sprintf("`format` was given no value for `%s`.", groups[0]),
				Advice: "Pass one argument for each field, as in `\"{} {}\".format(a, d[\"key\"])`."}
		}
		switch groups[2] {
		case "r":
			value = starlark.String(value.String())
		case "s":
			value = starlark.String(str(value))
		}
		specification, err := substitute(fieldPattern, groups[3], field) // as in {:<{width}}
		if err != nil {
			return "", err
		}
		return formatValue(value, string(specification))
	}
	return substitute(fieldPattern, template, field)
}

// percent is Python's template % values.
func percent(template string, values starlark.Value) (starlark.Value, error) {
	remaining, ok := values.(starlark.Tuple)
	if !ok {
		remaining = starlark.Tuple{values}
	}
	named, isMapping := indexed(values).(subscript)
	text, err := substitute(percentPattern, template, func(groups []string) (_ string, err error) {
		var value starlark.Value
		switch {
		case groups[0] == "%%":
			return "%", nil
		case groups[1] != "" && isMapping:
			if value, _, err = named.Get(starlark.String(groups[1])); err != nil {
				return "", err
			}
		case len(remaining) == 0:
			return "", errors.New("the format has more `%` fields than values")
		default:
			value, remaining = remaining[0], remaining[1:]
		}
		return percentField(value, groups[2], groups[3], groups[4], groups[5])
	})
	if err == nil && len(remaining) > 0 && !isMapping {
		err = errors.New("the format has fewer `%` fields than values")
	}
	return text, err
}

func percentField(value starlark.Value, flags, width, precision, verb string) (string, error) {
	switch verb {
	case "":
		return "", errors.New("the format ends in `%`; write `%%` for a plain one")
	case "r":
		value, verb = starlark.String(value.String()), "s"
	case "d", "i":
		if whole, err := starlark.NumberToInt(value); err == nil {
			value = whole
		}
		verb = "d"
	}
	layout := ">"
	switch {
	case strings.Contains(flags, "-"):
		layout = "<"
	case strings.Contains(flags, "0") && verb != "s":
		layout = "0="
	}
	if strings.Contains(flags, "+") {
		layout += "+"
	}
	return formatValue(value, layout+width+precision+verb)
}
