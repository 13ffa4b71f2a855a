import type { Moments } from "test/support/moments";
import { openPhone } from "test/support/playing";
import { saveWithQuests } from "test/support/samples";
import { veteranSave } from "test/support/veterans";

export const moments: Moments = {
	quests: {
		play: ({ join, snap, world }) => {
			const { daily } = saveWithQuests(world, { craftCases: 5, delightFancy: 0, placeStickers: 4 });
			const ana = join(veteranSave(4, { daily: { ...daily, loginDay: 2 }, badges: { openForBusiness: true } }));
			openPhone(ana, "App.quests");
			world.wait(1);
			snap(ana, "login");
			ana.tap("Claim.craftCases");
			world.wait(1);
			snap(ana, "claimed");
			world.wait(3);
			ana.tap("Back");
			ana.tap("App.codes");
			world.wait(1);
			snap(ana, "codes");
		},
	},
};
