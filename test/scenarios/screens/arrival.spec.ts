import { cloudOf } from "test/engine";
import { sitAtBench } from "test/support/crafting";
import { audioOn } from "test/support/inside";
import { nearlyDone, startPlaying } from "test/support/playing";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";
import { veteranSave } from "test/support/veterans";

export = (): void => {
	it("names what it is waiting for, and holds the character until the shop is there", () =>
		scenario((world) => {
			cloudOf(world).latency = 3;
			const client = world.startServer({ frameRate: 15 }).join({ frameRate: 15 });
			client.waitForText("Opening your save");
			world.wait(1);
			const root = client.player.Character!.PrimaryPart!;
			assertSame(client.texts("profile"), ["⏳", "Opening your save"]);
			expect(root.Anchored).to.equal(true);
			expect(client.find("PlayerGui.Splash")).never.to.be.ok();

			client.waitForText("This shop is yours!", 30);
			expect(client.sees("Opening your save")).to.equal(false);
			expect(root.Anchored).to.equal(false);
		}));

	it("lets the player in even if the move to their shop is undone", () =>
		scenario((world) => {
			const server = world.startServer({ frameRate: 15 });
			const client = server.join({ frameRate: 15 });
			const sendBack = () => client.serverPlayer.Character?.PivotTo(new CFrame(0, 3, 30));
			server.run(() => server.game.GetService("RunService").Heartbeat.Connect(sendBack));
			world.wait(10);
			expect(client.sees("Opening your save")).to.equal(true);
			client.waitForText("This shop is yours!", 10);
		}));

	it("keeps Roblox's chat window off the level card, except where it would cover the thumbstick", () =>
		scenario((world) => {
			const { client } = startPlaying(world, veteranSave(1));
			const window = client.get<ChatWindowConfiguration>("TextChatService.ChatWindowConfiguration");
			for (const [input, side] of [["mouse", "Bottom"] as const, ["touch", "Top"] as const]) {
				client.use(input);
				world.wait(0.5);
				expect(window.VerticalAlignment.Name).to.equal(side);
			}
		}));

	for (const apiAccess of [false, true]) {
		it(`${apiAccess ? "does not warn" : "warns"} that nothing is saved in Studio ${apiAccess ? "with" : "without"} API access`, () =>
			scenario(
				(world) => {
					const client = world.startServer({ frameRate: 15 }).join({ frameRate: 15 });
					client.waitForText("SKIP", 30);
					client.tap("Skip");
					expect(client.sees("Not saving")).to.equal(!apiAccess);
				},
				{ studio: { apiAccess } },
			));
	}

	it("halves the music at the bench, and plays at most three copies of a cue", () =>
		scenario((world) => {
			const { client } = startPlaying(world, veteranSave(1, { bench: nearlyDone("normal") }));
			const music = client.get<SoundGroup>("SoundService.Music");
			world.wait(2);
			expect(music.Volume).to.be.near(0.6, 0.01);
			sitAtBench(client);
			world.wait(2);
			expect(music.Volume).to.be.near(0.3, 0.01);

			const audio = audioOn(client);
			client.run(() => table.create(10, "spray" as const).forEach((cue) => audio.playCue(cue)));
			const copies = client
				.get("SoundService.Craft")
				.GetChildren()
				.filter((sound): sound is Sound => sound.Name === "spray");
			expect(copies.size()).to.equal(3);
			for (const { PlaybackSpeed } of copies) expect(PlaybackSpeed).to.be.near(2.5, 2.5 * 0.05);
			expect(copies[0].PlaybackSpeed).never.to.equal(copies[1].PlaybackSpeed);
		}));
};
