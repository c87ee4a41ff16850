package classes

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/planschool/planschool/internal/progress"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
)

const (
	rowsPerPage = 50
	maxSearch   = 254
)

// row is one learner's progress through each of a class's lessons.
type row struct {
	store.Member
	lessons      []progress.Lesson
	done, passed int // of those that are required
	lastActive   time.Time
}

func (c class) row(member store.Member) row {
	r := row{Member: member, lessons: make([]progress.Lesson, len(c.lessons))}
	for i, lesson := range c.lessons {
		p := progress.Of(lesson, member.Progress)
		r.lessons[i] = p
		if !lesson.Optional {
			if r.passed += p.Passed; p.Done() {
				r.done++
			}
		}
		if p.LastActive.After(r.lastActive) {
			r.lastActive = p.LastActive
		}
	}
	return r
}

type gridView struct {
	class
	form        form.Form
	search      string
	rows        []row
	matches     int
	page, pages int
}

func (v gridView) pageURL(page int) string {
	query := url.Values{"page": {strconv.Itoa(page)}}
	if v.search != "" {
		query.Set("q", v.search)
	}
	return v.url("?" + query.Encode())
}

// grid reads every member's name, to sort and search them, but progress only for the page's own rows.
func (h handlers) grid(w http.ResponseWriter, r *site.Request, c class) error {
	c = c.ownFirst()
	view := gridView{class: c, form: form.Form{Values: r.URL.Query()}}
	members, err := h.Store.Members(r.Context(), c.ID)
	if err != nil {
		return err
	}
	if search := view.form.Line("q", maxSearch, ""); !view.form.Refused() {
		view.search = search
	}
	found := byName(members, view.search)
	asked, _ := strconv.Atoi(view.form.Values.Get("page")) // anything else is the first page
	view.matches, view.pages = len(found), max((len(found)+rowsPerPage-1)/rowsPerPage, 1)
	view.page = min(max(asked, 1), view.pages)
	for _, member := range found[(view.page-1)*rowsPerPage : min(view.page*rowsPerPage, len(found))] {
		if member.Progress, err = h.Store.Progress(r.Context(), member.ID); err != nil {
			return err
		}
		view.rows = append(view.rows, c.row(*member))
	}
	return c.render(w, r, "Learners", http.StatusOK, gridPage(view, confirmation(r)))
}

// byName sorts the members who have every word of search in their name or email. It is
// done here because SQLite knows nothing of accents, or of letter case beyond ASCII.
func byName(members []store.Member, search string) []*store.Member {
	words := strings.Fields(fold(strings.ReplaceAll(search, ",", " ")))
	type entry struct {
		key    string
		member *store.Member
	}
	entries := make([]entry, 0, len(members))
	for i := range members {
		key, email := fold(members[i].Name), members[i].Email
		lacks := func(word string) bool { return !strings.Contains(key, word) && !strings.Contains(fold(email), word) }
		if !slices.ContainsFunc(words, lacks) {
			entries = append(entries, entry{key, &members[i]})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(strings.Compare(a.key, b.key), cmp.Compare(a.member.ID, b.member.ID))
	})
	sorted := make([]*store.Member, len(entries))
	for i := range entries {
		sorted[i] = entries[i].member
	}
	return sorted
}

func fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r > unicode.MaxASCII && unicode.Is(unicode.Mn, r):
			return -1
		case r == '’':
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}
