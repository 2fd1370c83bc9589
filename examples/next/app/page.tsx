import { bestVerified } from "./actions";
import { Game } from "./game";
import { CAMPAIGN, store } from "./store";

export const dynamic = "force-dynamic";

export default async function Page() {
  const levels = CAMPAIGN.map((level) => level.toJSON());
  return <Game levels={levels} save={store.save} best={await bestVerified()} />;
}
