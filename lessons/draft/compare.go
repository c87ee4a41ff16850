package draft

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
)

// same reports whether a form would show two values alike. It trims text, and cannot tell empty from absent.
func same(was, is any) bool {
	switch v := is.(type) {
	case document, yaml.MapSlice:
		a, b := asDocument(was), asDocument(v)
		differs := func(item yaml.MapItem) bool { return !same(a.get(keyOf(item)), b.get(keyOf(item))) }
		return (a != nil || isEmpty(was)) && !slices.ContainsFunc(slices.Concat(a, b), differs)
	case []any:
		list, isList := was.([]any)
		return (isList || isEmpty(was)) && slices.EqualFunc(list, v, same)
	case nil:
		return isEmpty(was)
	case int:
		number, err := strconv.Atoi(fmt.Sprint(was))
		return err == nil && number == v
	}
	if was == nil {
		return isEmpty(is)
	}
	return strings.TrimSpace(fmt.Sprint(was)) == strings.TrimSpace(fmt.Sprint(is))
}

// originsOf gives, for each item of a list, its place before the edit, or -1 if
// it is new. A form does not say, so an edited item is known by its likeness.
func originsOf(is, was []any) []int {
	origins := slices.Repeat([]int{-1}, len(is))
	taken := make([]bool, len(was))
	pair := func(fits func(i, at int) bool) {
		for i := range is {
			for at := 0; at < len(was) && origins[i] < 0; at++ {
				if !taken[at] && fits(i, at) {
					origins[i], taken[at] = at, true
				}
			}
		}
	}
	pair(func(i, at int) bool { return same(was[at], is[i]) })
	pair(func(i, at int) bool {
		id := asDocument(is[i]).text("id")
		return id != "" && id == asDocument(was[at]).text("id")
	})
	pair(func(i, at int) bool { return sharesMostWords(fmt.Sprint(was[at]), fmt.Sprint(is[i])) })
	pair(func(i, at int) bool { return i == 0 && at == 0 || i > 0 && origins[i-1] >= 0 && at == origins[i-1]+1 })
	return origins
}

func sharesMostWords(a, b string) bool {
	old, words := strings.Fields(a), strings.Fields(b)
	most := max(len(old), len(words))/2 + 1
	return len(slices.DeleteFunc(words, func(word string) bool { return !slices.Contains(old, word) })) >= most
}
