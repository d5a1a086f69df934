package firewall_test

import (
	"fmt"
	"log"
	"net/netip"
	"strings"
	"time"

	"github.com/uokit/uokit/net/firewall"
)

func Example() {
	list, err := firewall.ReadList("scanners.txt", strings.NewReader("198.51.100.0/24 # a scanner\n"))
	if err != nil {
		log.Fatal(err)
	}
	var rules firewall.Rules
	rules.Add(firewall.Rule{
		Range:   firewall.Subscriber(netip.MustParseAddr("2001:db8::1")),
		Expires: time.Now().Add(24 * time.Hour),
		Reason:  "spam",
	})
	limiter := firewall.NewLimiter(firewall.Limits{Open: 1})

	for _, text := range []string{"2001:db8::2", "198.51.100.9", "192.0.2.1", "192.0.2.1"} {
		addr := netip.MustParseAddr(text)
		if rule, ok := rules.Match(addr, time.Now()); ok {
			fmt.Println(addr, "is banned with", rule.Range, "for", rule.Reason)
		} else if list.Contains(addr) {
			fmt.Println(addr, "is listed")
		} else if release, err := limiter.Admit(addr); err != nil {
			fmt.Println(addr, "is refused:", err)
		} else {
			fmt.Println(addr, "is let in")
			defer release()
		}
	}
	// Output:
	// 2001:db8::2 is banned with 2001:db8::/64 for spam
	// 198.51.100.9 is listed
	// 192.0.2.1 is let in
	// 192.0.2.1 is refused: too many open connections from the address
}

func ExampleParseRange() {
	_, err := firewall.ParseRange("192.168.*.*")
	fmt.Println(err)
	// Output: "192.168.*.*": wildcards are not supported: write 192.168.0.0/16
}
