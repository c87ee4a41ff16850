package plan_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/plantest"
)

func TestAdmitRefusesAFileAfterOneReading(t *testing.T) {
	refusal, parses := errors.New("too many"), plan.CountParses(t)
	r, err := plan.RedactContext(t.Context(), []byte(plantest.Creating("a_b", `"password":"planted"`)), func(plans []*plan.Plan) error {
		if len(plans) != 1 || len(plans[0].Changes) != 1 {
			t.Errorf("admit sees %+v", plans)
		}
		return refusal
	})
	if !errors.Is(err, refusal) || r.Data != nil || parses.Load() != 1 {
		t.Errorf("got %s and error %v after %d parses", r.Data, err, parses.Load())
	}
}

func TestRedactionGivesNothingOnceItsContextEnds(t *testing.T) {
	for _, file := range []string{
		plantest.Creating("a_b", `"password":"planted"`),
		plantest.UpdateOf("\n      + password = \"planted\""),
		plantest.AnsibleLog(t, "secrets"),
		plantest.JoomizPlan,
	} {
		ctx, cancel := context.WithCancel(t.Context())
		r, err := plan.RedactContext(ctx, []byte(file), func([]*plan.Plan) error { cancel(); return nil })
		if !errors.Is(err, context.Canceled) || r.Data != nil {
			t.Errorf("got %s and error %v", r.Data, err)
		}
		if plans, err := plan.ParseText(ctx, []byte(file)); !errors.Is(err, context.Canceled) || plans != nil {
			t.Errorf("parsing gives %+v and error %v", plans, err)
		}
	}
}

func TestARedactionStillMasksAfterItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, err := plan.RedactContext(ctx, []byte(plantest.Creating("a_b", `"password":"planted-one"`)), nil)
	cancel()
	if got := r.Mask("planted-one TOKEN=planted-two"); err != nil || got != "REDACTED-1 TOKEN=REDACTED-2" {
		t.Errorf("got %q and error %v", got, err)
	}
}

func TestTooManySecretsAreRefused(t *testing.T) {
	var list strings.Builder
	for i := range 70_000 {
		fmt.Fprintf(&list, `"Planted-%d",`, i)
	}
	_, err := plan.Redact([]byte(plantest.Creating("a_b", `"passwords":[`+list.String()+`""]`)))
	if err == nil || !strings.Contains(err.Error(), "more secrets") {
		t.Errorf("got error %v", err)
	}
}
