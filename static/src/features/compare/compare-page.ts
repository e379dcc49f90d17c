/** The compare page's state: the pair of setups, their runs, and the address that keeps them. */

import type { LabPage } from "../../panels/lab-page";
import { Address } from "../../session/address";
import { type ComparePair, compareLink, readComparePair } from "./compare-pair";
import { Comparison } from "./comparison";

export class ComparePage {
  readonly comparison: Comparison;
  readonly address: Address;
  pair: ComparePair;
  errorText: string | null;

  constructor(readonly lab: LabPage) {
    const { puzzle, linkDefaults, connection, frames } = lab;
    const link = readComparePair(new URL(location.href), puzzle, linkDefaults);
    [this.pair, this.errorText] = [link.pair, link.error];
    const failed = (text: string) => {
      this.errorText = text;
      frames.request();
    };
    this.comparison = new Comparison(puzzle, connection, { changed: frames.request, failed });
    const { player } = this.comparison;
    const addressAt = (step: number) =>
      compareLink(new URL(location.href), this.pair, step, puzzle.symbols);
    this.address = new Address({ player, view: () => [], addressAt }, link.step, !!link.error);
    this.comparison.load(this.pair);
    player.seek(link.step);
  }

  change(pair: ComparePair): void {
    [this.pair, this.errorText] = [pair, null];
    this.comparison.load(pair);
    this.address.followEdit();
  }
}
