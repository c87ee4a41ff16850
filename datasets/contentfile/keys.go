package contentfile

import (
	"cmp"
	"iter"
	"reflect"
	"strings"
)

// Keys yields the fields of a struct by their YAML keys, with those of an inline struct in its place.
func Keys(value reflect.Value) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for field, content := range value.Fields() {
			name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
			if options == "inline" {
				for key, inner := range Keys(content) {
					if !yield(key, inner) {
						return
					}
				}
			} else if field.IsExported() && !yield(cmp.Or(name, strings.ToLower(field.Name)), content) {
				return
			}
		}
	}
}
