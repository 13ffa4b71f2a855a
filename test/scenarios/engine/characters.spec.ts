import { assertMentions, CLEARING, failureOf, onEmptyStage } from "test/support/emptyStage";
import { assertSame } from "test/support/same";

const AHEAD = new Vector3(0, 0, -20);
const WALL = new Vector3(30, 10, 0.2);

const rootOf = (player: Player) => player.Character!.PrimaryPart!;
const humanoidOf = (player: Player) => player.Character!.FindFirstChildOfClass("Humanoid")!;

export = () => {
	for (const device of ["android", "laptop", "console"] as const) {
		it(`walks round a wall and triggers a prompt, on ${device}`, () =>
			onEmptyStage({ device, frameRate: 15 }, ({ client, makeOnServer, block }) => {
				block(AHEAD.div(2), WALL);
				const prompt = makeOnServer(
					"ProximityPrompt",
					{
						ActionText: "Take order",
						MaxActivationDistance: 6,
						HoldDuration: 0.5,
						RequiresLineOfSight: false,
					},
					block(AHEAD, Vector3.one),
				);
				const players = new Array<Player>();
				prompt.Triggered.Connect((player) => players.push(player));
				client.trigger("take order");
				client.world.wait(0.5);
				assertSame(players, [client.serverPlayer]);
				expect(rootOf(client.serverPlayer).Position).to.equal(client.position());
			}));
	}

	it("shows one prompt for each key: the nearest that is in reach and in sight", () =>
		onEmptyStage({}, ({ world, client, makeOnServer, block }) => {
			const add = (text: string, offset: Vector3, key: Enum.KeyCode) =>
				makeOnServer("ProximityPrompt", { ActionText: text, KeyboardKeyCode: key }, block(offset, Vector3.one));
			const near = add("Near", new Vector3(3, 0, 0), Enum.KeyCode.E);
			add("Further", new Vector3(-5, 0, 0), Enum.KeyCode.E);
			add("Too far", new Vector3(30, 0, 0), Enum.KeyCode.F);
			add("Walled off", new Vector3(0, 0, -8), Enum.KeyCode.G);
			block(new Vector3(0, 0, -5), WALL);
			client.face(CLEARING.add(AHEAD));
			world.wait(1);
			assertSame(client.prompts(), ["Near"]);
			near.Enabled = false;
			world.wait(1);
			assertSame(client.prompts(), ["Further"]);
		}));

	it("stops at a wall, where MoveTo gives up after 8 seconds", () =>
		onEmptyStage({}, ({ world, client, block }) => {
			block(AHEAD.div(2), WALL);
			world.wait(1);
			const results = new Array<boolean>();
			humanoidOf(client.player).MoveToFinished.Connect((reached) => results.push(reached));
			humanoidOf(client.player).MoveTo(CLEARING.add(AHEAD));
			world.wait(7.5);
			assertSame(results, []);
			world.wait(1);
			assertSame(results, [false]);
			expect(client.position().Z - CLEARING.Z).to.be.near(-9, 0.5);
		}));

	it("steps onto a low floor, and says when there is no way to a place", () =>
		onEmptyStage({}, ({ client, block }) => {
			block(AHEAD.sub(new Vector3(0, 3, 0)), new Vector3(10, 2, 10));
			client.walkTo(CLEARING.add(AHEAD));
			expect(client.position().Y).to.be.near(CLEARING.Y + 1, 0.01);
			for (const side of [Vector3.xAxis, Vector3.zAxis]) {
				const size = new Vector3(9, 10, 9).sub(side.mul(8));
				for (const sign of [-4, 4]) block(AHEAD.add(side.mul(sign)), size);
			}
			assertMentions(
				failureOf(() => client.walkTo(CLEARING)),
				"has no way",
			);
		}));

	it("carries what is welded to the hand, on every side", () =>
		onEmptyStage({}, ({ world, server, client, makeOnServer }) => {
			const character = client.serverPlayer.Character!;
			const held = makeOnServer("Part", { Name: "Held" }, character);
			const hand = character.FindFirstChild("RightHand") as BasePart;
			makeOnServer("Weld", { Part0: hand, Part1: held, C0: new CFrame(0, 1, 0) }, held);
			client.walkTo(CLEARING.add(AHEAD));
			world.wait(1);
			for (const peer of [server, client]) {
				const positionOf = (name: string) => peer.get<BasePart>(`Workspace.${client.name}.${name}`).Position;
				expect(positionOf("Held").sub(positionOf("RightHand")).Y).to.be.near(1, 0.01);
				expect(positionOf("Held").sub(CLEARING.add(AHEAD)).Magnitude).to.be.near(0, 3);
			}
		}));

	it("warns of a part that would fall", () =>
		onEmptyStage({}, ({ world, block }) => {
			world.log.expect("neither anchored nor welded");
			block(AHEAD, Vector3.one).Anchored = false;
			world.wait(1);
		}));

	it("respawns after a reset, and drops the ScreenGuis that reset on spawn", () =>
		onEmptyStage({}, ({ world, client, layer, gui }) => {
			const events = new Array<string>();
			const fleeting = layer();
			fleeting.ResetOnSpawn = true;
			humanoidOf(client.serverPlayer).Died.Connect(() => events.push("died"));
			client.player.CharacterRemoving.Connect(() => events.push("removing"));
			client.player.CharacterAdded.Connect(() => events.push("added"));
			client.reset();
			world.wait(6);
			assertSame(events, ["died", "removing", "added"]);
			assertSame(client.get("PlayerGui").GetChildren(), [gui]);
			const camera = client.game.GetService("Workspace").CurrentCamera!;
			expect(camera.CameraSubject).to.equal(humanoidOf(client.player));
			expect(camera.Focus.Position.sub(client.position()).Magnitude).to.be.near(1.5, 0.01);
		}));
};
