import { peopleOf, teleportsOf } from "test/engine";
import type { Moments } from "test/support/moments";
import { openPhone } from "test/support/playing";
import { thrivingSave, veteranSave } from "test/support/veterans";

export const moments: Moments = {
	visit: {
		play: ({ join, snap, world }) => {
			peopleOf(world).befriend("Ana", "Ben_the_case_maker99");
			join({ ...thrivingSave(world), shopLikes: 128 }, { name: "Ben_the_case_maker99" });
			const ana = join(veteranSave(4), { name: "Ana" });
			openPhone(ana, "App.visit");
			snap(ana, "shops");
			ana.tap("Visit.1");
			world.wait(2);
			// A gamepad likes from the Visit app, as its stick must stay free to walk.
			if (ana.input() !== "gamepad") ana.tap("LikeShop");
			world.wait(1);
			snap(ana, "door");
		},
	},
	privateTown: {
		play: ({ join, snap, world }) => {
			const founder = join(veteranSave(4), { name: "Ana" });
			openPhone(founder, "App.visit", "OpenTown");
			const ana = world.waitUntil(() => teleportsOf(world).arrivals.get("Ana"), "the teleport");
			world.wait(5);
			openPhone(ana, "App.visit", "Invite");
			snap(ana, "code");
			ana.tap("EnterCode");
			snap(ana, "join");
		},
	},
};
