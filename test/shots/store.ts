import { cloudOf, type Client } from "test/engine";
import { saveWithJob, sitAtBench, waitForStep } from "test/support/crafting";
import { putOnSale, testIdOf } from "test/support/market";
import type { Moments, Stage } from "test/support/moments";
import { openPhone } from "test/support/playing";
import { jobAt } from "test/support/samples";
import { thrivingSave } from "test/support/veterans";

const HALF_A_DAY = 12 * 3600;

function show({ world, snap }: Stage, client: Client, picture: string, ...buttons: string[]): void {
	for (const button of buttons) client.tap(button);
	world.wait(0.8);
	snap(client, picture);
}

export const moments: Moments = {
	store: {
		devices: ["android", "laptop"],
		play: (stage) => {
			const save = { ...thrivingSave(stage.world, HALF_A_DAY), boostSec: 600, passes: { doubleXp: true } };
			const client = putOnSale(stage.join(save));
			show(stage, client, "fullJar", "Offer.nightShift");
			show(stage, client, "boosted", "No", "Continue");

			const recover = cloudOf(stage.world).fail({
				service: "Marketplace",
				method: "GetProductInfoAsync",
				key: `${testIdOf("gems250")}`,
			});
			openPhone(client, "App.store");
			show(stage, client, "top");
			recover();
			show(stage, client, "gems", "Buy.gems250");
			show(stage, client, "passes", "Buy.wideSpray");
			show(stage, client, "boosts", "GemBoost", "Yes");
			show(stage, client, "patterns", "Pattern.neonGrid", "No");
		},
	},
	offers: {
		play: (stage) => {
			const client = putOnSale(stage.join(saveWithJob(jobAt("paint"))));
			sitAtBench(client);
			waitForStep(client);
			show(stage, client, "lockedTool");
			const { offerItem } =
				client.require<typeof import("client/UI/Store/items")>("PlayerScripts.UI.Store.items");
			client.run(() => offerItem("starterPack"));
			show(stage, client, "starterPack");
		},
	},
};
