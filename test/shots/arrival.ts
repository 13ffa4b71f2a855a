import type { Moments } from "test/support/moments";

export const moments: Moments = {
	arrival: {
		devices: ["android", "laptop"],
		play: ({ join, snap }) => snap(join()),
	},
};
