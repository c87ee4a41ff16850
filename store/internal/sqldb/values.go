package sqldb

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// quoted starts text that is stored as a Go string literal, since PostgreSQL
// refuses NUL and invalid UTF-8. Other text stays readable in a SQL shell.
const quoted = "\uffff"

func encode(args []any) []any {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = arg
		switch arg := arg.(type) {
		case string:
			if strings.HasPrefix(arg, quoted) || strings.Contains(arg, "\x00") || !utf8.ValidString(arg) {
				values[i] = quoted + strconv.Quote(arg)
			}
		case []byte:
			if arg == nil {
				values[i] = []byte{} // not NULL
			}
		case time.Time:
			values[i] = arg.UnixMicro()
		}
	}
	return values
}

func decode(dest []any) []any {
	for i, target := range dest {
		switch target := target.(type) {
		case *string:
			dest[i] = (*text)(target)
		case *time.Time:
			dest[i] = (*instant)(target)
		case *int64:
			dest[i] = integer[int64]{target}
		case *int:
			dest[i] = integer[int]{target}
		}
	}
	return dest
}

// text scans what encode made of a string. NULL is the empty string, and bytes are taken as they are.
type text string

func (t *text) Scan(src any) (err error) {
	if raw, ok := src.([]byte); ok {
		*t = text(raw)
		return nil
	}
	value, ok := src.(string)
	if !ok && src != nil {
		return fmt.Errorf("got %T for text", src)
	}
	if literal, ok := strings.CutPrefix(value, quoted); ok {
		value, err = strconv.Unquote(literal)
	}
	*t = text(value)
	return err
}

// instant scans microseconds since 1970. NULL is the zero time.
type instant time.Time

func (t *instant) Scan(src any) error {
	switch micros := src.(type) {
	case nil:
		*t = instant{}
	case int64:
		*t = instant(time.UnixMicro(micros).UTC())
	default:
		return fmt.Errorf("got %T for a time", src)
	}
	return nil
}

// integer scans a number, which database/sql would otherwise print and parse again.
type integer[T int | int64] struct{ to *T }

func (i integer[T]) Scan(src any) error {
	value, ok := src.(int64)
	if !ok {
		return fmt.Errorf("got %T for a whole number", src)
	}
	*i.to = T(value)
	return nil
}
