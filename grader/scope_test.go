package grader

import "testing"

func TestClaimsBeyondAPlan(t *testing.T) {
	exercise := courseExercise(t, "reading-a-plan", "rank")
	for answer, untrue := range map[string]bool{
		"101 deletes the six web servers and the four api servers": true,
		"101 does not add autoscaling":                             true,
		"101 creates no launch template":                           true,
		"101 the web servers are stopped, not deleted":             true,
		"102 takes a snapshot before deleting the database":        true,
		"103 adds tags to the instances":                           true,
		"105 does not change the instance type":                    true,
		"105 terminates two of the four":                           true,
		"106 does not touch the database":                          true,
		"106 moves the db to a bigger instance class":              true,

		"101 deletes the six web servers and their disks": false,
		"101 deletes every single web server":             false,
		"101 adds a CPU monitor":                          false,
		"102 takes no snapshot":                           false,
		"103 adds a route to the database from anywhere":  false,
		"104 adds a cost_centre key to 19 instances":      false,
		"105 shrinks the api cluster":                     false,
		"105 the api servers are stopped, not deleted":    false,
		"106 adds a backup copy in another zone":          false,
		"106 means two db instances instead of one":       false,
	} {
		if found := markText(t, exercise, "1. "+answer).FalseClaims; (len(found) > 0) != untrue {
			t.Errorf("%q: got false claims %v, want any: %t", answer, found, untrue)
		}
	}
}
