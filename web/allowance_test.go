package web_test

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/school"
)

// fill sends long answers until one is refused, and says how many were saved.
func fill(t *testing.T, visitor func() *sitetest.Visitor, refusal string) (saved int) {
	t.Helper()
	for ; saved < 200; saved++ {
		answer := rand.Text() + strings.Repeat(" word", 3900)
		if page := visitor().Answer("reading-a-plan/in-place", answer); page.Status != http.StatusOK {
			page.Is(http.StatusTooManyRequests).Has(refusal, answer[:26])
			break
		}
	}
	return saved
}

func TestWhatOneVisitorStoresIsBounded(t *testing.T) {
	db, now := storetest.New(t), time.Now()
	db.Now = func() time.Time { return now }
	config := school.Config{Store: db, Allowances: school.Allowances{Visitor: 1 << 20, Address: 1 << 30}}
	site := sitetest.Start(t, config)
	v := site.Visitor()
	if saved := fill(t, func() *sitetest.Visitor { return v }, "one person may store 1 MiB in 30 days"); saved < 25 || saved > 55 {
		t.Errorf("%d answers of 20 KB were saved", saved)
	}
	site.Visitor().Answer("reading-a-plan/in-place", "19").Is(http.StatusOK)

	v.Base = sitetest.Start(t, config).URL
	if saved := fill(t, func() *sitetest.Visitor { return v }, "one person"); saved > 14 {
		t.Errorf("another server saved %d more", saved)
	}
	now = now.AddDate(0, 0, 31)
	v.Answer("reading-a-plan/in-place", "19").Is(http.StatusOK)
}

func TestWhatOneAddressStoresIsBoundedAndItsGuestsSpareItsAccounts(t *testing.T) {
	site := sitetest.Start(t, school.Config{Allowances: school.Allowances{Visitor: 1 << 30, Address: 1 << 20}})
	if saved := fill(t, site.Visitor, "Sign in to go on"); saved < 25 || saved > 55 {
		t.Errorf("%d answers of 20 KB were saved", saved)
	}
	site.Learner("Ada").Answer("reading-a-plan/in-place", "19").Is(http.StatusOK)
}

func TestOnlyACellsLastOutputIsKept(t *testing.T) {
	v := sitetest.Start(t, school.Config{}).Visitor()
	for _, n := range []int{1, 2, 3} {
		v.Answer("reading-a-plan/overview", fmt.Sprint("7000 + ", n)).Has(fmt.Sprint(7000 + n))
	}
	v.Get("/account/export").Has("7000 + 1", "7000 + 2", `"7003\n"`).Lacks(`"7001\n"`, `"7002\n"`)
	v.Get("/lessons/reading-a-plan/exercises/overview/answers").Has("7000 + 1", "7000 + 3", "last one’s output").Lacks("Passed")
}
