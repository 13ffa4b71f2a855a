import { unpackRecipe } from "shared/Rules/packedRecipe";
import { DAY_SEC } from "shared/Rules/week";
import { cloudOf, restrictSharing } from "test/engine";
import { joinWith, newVoter, voterSave } from "test/support/Entrant";
import { isInPool, storedEntry, storedLikes, thisWeek } from "test/support/galleryCloud";
import { jumpTo, LIKE_TRIP_SEC, slowServer } from "test/support/galleryScenes";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

export = () => {
	it("stores an entry, deals it on another server, and pays for entering once a week", () =>
		scenario((world) => {
			const ana = newVoter(slowServer(world), "Ana");
			expect(ana.submit(1)).to.equal(undefined);
			expect(ana.submit(2)).to.equal(undefined);
			expect(ana.submit(2)).to.equal("alreadyEntered");
			assertSame(unpackRecipe(storedEntry(world, ana.id)!.recipe!), ana.data.album[1].recipe);

			const back = ana.rejoin(slowServer(world), 3);
			expect(back.data.gems).to.equal(5);
			assertSame(back.own().recipe, ana.data.album[1].recipe);
			assertSame(newVoter(ana.client.server, "Budi").cardOf("Ana").recipe, ana.data.album[1].recipe);
		}));

	it("starts a replaced entry from no likes, though some for the old one are still on their way", () =>
		scenario((world) => {
			const ana = newVoter(slowServer(world), "Ana");
			const [budi, cici] = [newVoter(slowServer(world), "Budi"), newVoter(ana.client.server, "Cici")];
			ana.submit(1);
			const [farCard, nearCard] = [budi.cardOf("Ana"), cici.cardOf("Ana")];
			cici.like(nearCard);
			world.wait(LIKE_TRIP_SEC);
			expect(storedLikes(world, ana.id)).to.equal(1);

			ana.submit(2);
			expect(ana.own().likes).to.equal(0);
			expect(budi.like(farCard)).to.equal(undefined);
			expect(cici.like(cici.cardOf("Ana"))).to.equal(undefined);
			world.wait(LIKE_TRIP_SEC);
			expect(storedLikes(world, ana.id)).to.equal(1);
		}));

	it("takes a first entry at the weekend, but no replacement", () =>
		scenario((world) => {
			jumpTo(world, thisWeek(world), 5 * DAY_SEC);
			const ana = newVoter(slowServer(world), "Ana");
			expect(ana.submit(1)).to.equal(undefined);
			expect(ana.submit(2)).to.equal("entryLocked");
			expect(storedEntry(world, ana.id)!.caseId).to.equal(1);
		}));

	it("refuses a low level, a case that is not theirs, and anyone who may not share or cannot be checked", () =>
		scenario((world) => {
			const server = slowServer(world);
			restrictSharing(world, "Budi");
			const [ana, budi, cici] = [
				joinWith(server, "Ana", voterSave({ level: 2 })),
				newVoter(server, "Budi"),
				newVoter(server, "Cici"),
			];
			expect(ana.submit(1)).to.equal("levelTooLow");
			expect(budi.submit(1)).to.equal("sharingNotAllowed");
			expect(cici.submit(99)).to.equal("noSuchCase");
			cloudOf(world).fail({ service: "Policy" });
			expect(cici.submit(1)).to.equal("sharingNotAllowed");
			for (const { id, data } of [ana, budi, cici]) {
				expect(storedEntry(world, id)).to.equal(undefined);
				expect(data.gems).to.equal(0);
			}
		}));

	it("finds out that a write which threw had landed, and finishes the job", () =>
		scenario((world) => {
			const ana = newVoter(slowServer(world), "Ana");
			cloudOf(world).fail({
				service: "DataStore",
				method: "UpdateAsync",
				key: `${ana.id}`,
				effect: "landed",
				times: 1,
			});
			expect(ana.submit(1)).to.equal("galleryDown");
			world.waitUntil(() => isInPool(world, ana.id), "the entry to be offered", 40);
			expect(storedEntry(world, ana.id)!.revision).to.equal(1);
			expect(ana.data.gems).to.equal(5);
		}));
};
